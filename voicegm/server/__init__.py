"""Tables that outlive a connection, shared by the pages and the smart speakers, on one loop."""

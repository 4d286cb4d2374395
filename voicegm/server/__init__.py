"""Tables that outlive a connection, shared by the web and the speakers, on one event loop."""

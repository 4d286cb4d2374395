"""The shared screen and the phones. docs/cli.md lists the routes and their limits."""

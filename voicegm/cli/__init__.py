"""The command line: a thin front on the table. It is the public interface; see docs/cli.md."""

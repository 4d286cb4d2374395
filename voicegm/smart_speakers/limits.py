"""How much a Wyoming peer may ask of us. docs/speakers.md lists the same figures."""

HEADER = 64 << 10  # bytes. Old clients put their data in it
DATA = 64 << 10
PAYLOAD = 2 << 20
AUDIO = 30.0  # seconds in one turn; Home Assistant stops at 15
SPOKEN = 5_000  # characters to say
DEVICE_NAME = 200  # characters
CONNECTIONS = 64
IDLE = 60.0  # seconds for a whole message to come, or to be taken
DEVICES = 32
DEVICE_KEPT = 3_600.0  # seconds for which a silent device counts among them

RATES, WIDTHS, CHANNELS = range(4_000, 192_001), range(1, 5), range(1, 9)

"""Files, sound devices and sockets: what any program needs of its machine."""

"""Play beside the publishers' boxes: what is understood, and how much players must say."""

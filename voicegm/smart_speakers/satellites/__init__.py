"""The speakers that we drive ourselves, and that always listen: ESPHome's and Wyoming's."""

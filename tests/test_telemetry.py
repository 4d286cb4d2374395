"""ONNX Runtime must not report to its maker, nor leave a device id behind."""

import os
import subprocess
import sys

SESSION = "from voicegm.hearing import speed_estimate; speed_estimate.estimates(1)"


def test_running_a_model_leaves_nothing_in_the_users_folders(tmp_path):
    unset = ("ORT_", "XDG_", "CI")  # ONNX Runtime keeps quiet by itself under CI
    environment = {name: value for name, value in os.environ.items() if not name.startswith(unset)}
    environment |= {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    subprocess.run([sys.executable, "-c", SESSION], env=environment, check=True)
    assert list(tmp_path.rglob("*")) == []

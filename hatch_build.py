"""The build's one step of our own: packing the data that voicegm takes from other packages."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class OutsideData(BuildHookInterface):
    def initialize(self, version, build_data):
        outside_data = runpy.run_path(str(Path(self.root, "voicegm/system/outside_data.py")))
        self._scratch = TemporaryDirectory()
        if version == "editable":  # the code stays in the checkout, and so must its data
            outside_data["pack"](outside_data["FOLDER"])
        else:
            outside_data["pack"](Path(self._scratch.name))
            build_data["force_include"][self._scratch.name] = "voicegm/data/outside"

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()

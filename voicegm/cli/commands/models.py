"""`voicegm models`."""

from argparse import Namespace
from pathlib import Path

from voicegm.cli.common import report, settings, warn
from voicegm.errors import VoicegmError
from voicegm.models import catalogue, installed
from voicegm.models.catalogue import Model
from voicegm.session import equipment, voice_choice


def run(args: Namespace) -> None:
    config = settings(args)
    models = [catalogue.named(name) for name in args.names]
    if args.action == "remove" and not models:
        raise VoicegmError("name the model to remove")
    if args.source and not (args.action == "fetch" and len(models) == 1 and args.source.is_dir()):
        raise VoicegmError("--from goes with fetch, one model's name, and a folder that exists")
    optional = None if models else voice_choice.unasked(config)
    if args.action == "fetch":
        models = models or equipment.needed(config)
    for model in models or catalogue.models():
        if args.action == "fetch":
            installed.verify(model.folder)
            if model is optional:
                equipment.try_for_voice(model, warn, bar=True)
            else:
                equipment.install(model, args.source)
            if equipment.is_outdated(model):
                _update(model, args.source)
        elif args.action == "remove":
            installed.remove(model)
        ready = installed.is_ready(model.folder)
        fields = {key: getattr(model, key) for key in ("name", "engine", "languages", "megabytes")}
        state = (
            str(model.folder) if ready else "damaged" if model.folder.exists() else "not fetched"
        )
        text = f"{model.name:28} {'/'.join(model.languages):6} {model.megabytes:4} MB  {state}"
        report(args, {**fields, "ready": ready}, text)


def _update(model: Model, source: Path | None) -> None:
    try:
        equipment.install(model, source, anew=True)
    except VoicegmError as error:
        warn(f"{error}. The earlier copy is kept, and works as it did.")

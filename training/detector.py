"""`python -m training.detector DATA OUT SCENES PASSES PROCESSES`: trains the voice detector.

It learns to follow whoever speaks over the room's background, from the first sound of their words
to the last. The room's ringing after that counts as quiet.
"""

import multiprocessing
import sys
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from scipy.ndimage import binary_closing
from torch import nn

from training import corpus, rooms
from training.rooms import RATE
from voicegm.hearing.heard import FRAME
from voicegm.hearing.vad_features import OVERLAP, WIDTH, features

_FRAMES = 320  # of a scene
_STATE, _BATCH = 96, 128
_FAINTEST = 10 ** (-30 / 10)  # of an utterance's loudest frame: anything fainter is no speech
_MISSED = 2.0  # a missed frame of speech costs as much as so many false alarms


def scene(clips: dict, stock: rooms.Rooms, chance: np.random.Generator) -> tuple:
    """Give some seconds at a table, and the frames in which someone speaks."""
    length = _FRAMES * FRAME
    track, speaking = np.zeros(length, np.float32), np.zeros(_FRAMES, bool)
    rings, gap = chance.random() < 0.75, chance.choice([0.5, 1.5, 3.0, 12.0])
    frame = int(chance.exponential(chance.choice([0.1, 1.0, gap])) * RATE / FRAME)
    while frame < _FRAMES:
        kind = chance.choice(
            ["labelled", "unlabelled", "synthetic", "effects"], p=[0.2, 0.35, 0.35, 0.1]
        )
        sound = clips[kind][chance.integers(len(clips[kind]))][0].astype(np.float32)
        sound = rooms.other_throat(sound, chance)
        sound = rooms.shouted(sound, chance) if chance.random() < 0.08 else sound
        sound = np.pad(sound, (chance.integers(FRAME), FRAME))
        power = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1)
        loud = binary_closing(np.pad(power > power.max() * _FAINTEST, 4), np.ones(4))[4:-4]
        if kind != "effects":
            speaking[frame : frame + len(loud)] |= loud[: _FRAMES - frame]
        sound = stock.ring(np.pad(sound, (0, RATE // 2))) if rings else sound
        level = np.sqrt(np.mean(sound[np.abs(sound) > 0.03 * np.abs(sound).max()] ** 2))
        gain = chance.uniform(-5, 9) if chance.random() < 0.9 else chance.uniform(9, 20)
        part = track[frame * FRAME :][: len(sound)]
        part += sound[: len(part)] / level * 10 ** (gain / 20)
        frame += len(loud) + int(chance.exponential(gap) * RATE / FRAME)
    if (luck := chance.random()) < 0.7:
        track += stock.noise(length) * 10 ** (-chance.triangular(7, 13, 35) / 20)
    elif luck < 0.9:
        track += chance.standard_normal(length, np.float32) * 10 ** (-chance.uniform(15, 60) / 20)
    if chance.random() < 0.5:
        track = rooms.colour(track, chance, 3.5)
    if chance.random() < 0.15:
        track = rooms.narrow(track, chance)
    if chance.random() < 0.2:  # the echo guard mutes a microphone for a while
        muted = slice(start := chance.integers(_FRAMES), start + chance.integers(10, 100))
        track.reshape(-1, FRAME)[muted], speaking[muted] = 0, False
    track = np.clip(track * 10 ** (chance.uniform(-60, -16) / 20), -1, 1)
    if chance.random() < 0.7:
        track = np.rint(track * 32768) / 32768
    return features(np.pad(track, (OVERLAP, 0))).astype(np.float16), speaking


def scenes(data: Path, count: int, seed: int) -> list:
    clips = corpus.by_kind(data)
    stock, chance = rooms.Rooms(clips, seed), np.random.default_rng(seed)
    return [scene(clips, stock, chance) for _ in range(count)]


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.inner = nn.Linear(WIDTH, _STATE)
        self.gru = nn.GRU(_STATE, _STATE, 2, batch_first=True)
        self.outer = nn.Linear(_STATE, 1)

    def forward(self, x: torch.Tensor, state: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        x, state = self.gru(self.inner(x).relu(), state)
        return self.outer(x)[..., 0], state


def main(data: Path, out: Path, count: int, passes: int, processes: int) -> None:
    with multiprocessing.Pool(processes) as pool:
        jobs = [(data, count // processes, 1000 + n) for n in range(processes)]
        made = [each for part in pool.starmap(scenes, jobs) for each in part]
    device = "cuda" if torch.cuda.is_available() else "cpu"
    inputs, wanted = (
        torch.tensor(np.array(part), device=device) for part in zip(*made, strict=True)
    )
    model, steps = Detector().to(device), passes * len(made) // _BATCH + 1
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    loss_of = nn.BCEWithLogitsLoss(pos_weight=torch.tensor(_MISSED, device=device))
    state = torch.zeros(2, _BATCH, _STATE, device=device)
    for step in range(steps):
        chosen = torch.randint(len(made), (_BATCH,), device=device)
        kept = torch.rand(_BATCH, 1, device=device) < 0.5  # it must also follow a change of scene
        scores, state = model(inputs[chosen].float(), state.detach() * kept)
        loss = loss_of(scores, wanted[chosen].float())
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if step % (steps // 8 + 1) == 0:
            print(f"step {step} of {steps}: {loss.item():.3f}", flush=True)
    weights = {name: value.cpu().half() for name, value in model.state_dict().items()}
    save_file(weights, out, {"version": "1"})


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]), *map(int, sys.argv[3:]))

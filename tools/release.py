"""Makes camera models with the code of each release, and checks that today's code sees the same cows with them."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from cattle_behavior import analyze
from cattle_behavior.camera.model import CameraModel
from cattle_behavior.camera.saving import load_networks

ROOT, RELEASES = Path(__file__).parents[1], {"0.1.0": "def1b52"}
MAKE = """
import numpy as np
from pathlib import Path
from PIL import Image
from cattle_behavior import analyze, train_behavior, train_pose
from cattle_behavior.camera.model import CameraModel
from cattle_behavior.pose.herd import demo_scene, random_scene

Path("photos").mkdir()
for seed in range(12):
    Image.fromarray(random_scene(seed).render(0)[0]).save(f"photos/{seed}.jpg")
analyze("photos", "draft", labelme=True, progress=False)
train_pose("draft/labelme", "pose", epochs=1, progress=False)
train_behavior("draft/labelme", "behavior", model="pose", progress=False)
Image.fromarray(image := demo_scene().render(0)[0]).save("pen.png")
for model in ("cattle_behavior/weights", "pose", "behavior"):
    np.savez(f"{Path(model).name}.npz", **CameraModel(model)(image)._asdict())
"""


def check(commit: str, folder: Path) -> None:
    "Train with the code of `commit` in `folder`, then open, run and reload each model here."
    code = subprocess.run(["git", "archive", commit, "cattle_behavior"], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "x"], input=code.stdout, cwd=folder, check=True)
    subprocess.run([sys.executable, "-c", MAKE], cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)}, check=True)
    for model in (folder / "cattle_behavior/weights", folder / "pose", folder / "behavior"):
        then, now = np.load(folder / f"{model.name}.npz"), CameraModel(model)(np.array(Image.open(folder / "pen.png")))
        assert len(then["boxes"]) >= 3
        for name, within in (("boxes", 0.5), ("keypoints", 0.5), ("probabilities", 0.01)):
            np.testing.assert_allclose(getattr(now, name), then[name], atol=within, err_msg=f"{name} of {model.name}")
        assert len(analyze(folder / "pen.png", folder / "results", model=model, progress=False).observations) >= 3
        load_networks(model)


if __name__ == "__main__":
    for version, commit in RELEASES.items():
        with TemporaryDirectory() as folder:
            check(commit, Path(folder))
        print(f"The camera models of {version} give the same answers")

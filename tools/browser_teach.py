"""Labels frames of six simulated minutes in the teach widget, trains for a few steps, and goes on. See browser.py."""

import numpy as np
from browser import Lab
from playwright.sync_api import expect

from cattle_behavior.camera import CameraModel
from cattle_behavior.labels import read_labelled
from cattle_behavior.pose.boxes import box_centres, iou

EMPTY_PLACE = 520, 290
KEYS = {"stand": "1", "lying": "3"}


def run(lab: Lab) -> None:
    truth, labels = lab.scene.render(0)[1], lab.folder / "barn" / "labels"
    lab.open("teach", "from cattle_behavior import teach\nteach('pen.mp4', 'barn', frames=4, steps=4)")
    lab.says("Frame 1 of 4")
    lab.check_screen("teach_guesses")
    lab.press("Train")
    lab.says("No frame is labelled yet")

    lab.press("Clear")
    for point in [*box_centres(truth.boxes), EMPTY_PLACE]:
        lab.click(point)
    lab.says("5 cows, saved")
    lab.click(EMPTY_PLACE, right=True)
    lab.click(box_centres(truth.boxes)[0])
    for behavior in truth.behaviors:
        lab.key(KEYS[behavior])
    (photo,) = read_labelled(labels).photos
    assert photo.behaviors == truth.behaviors and np.abs(photo.boxes[:, :2] - box_centres(truth.boxes)).max() < 3
    lab.check_screen("teach_clicks")

    for box in truth.boxes:  # Boxes take the clicks' places, so nothing is downloaded
        lab.drag(box)
    (photo,) = read_labelled(labels).photos
    assert photo.behaviors == truth.behaviors and (iou(photo.boxes, truth.boxes).diagonal() > 0.9).all()
    lab.press("Done", twice=True)
    lab.says("Frame 2 of 4")

    lab.fill("Another behaviour", "<b>Feeding")
    expect(lab.button("4 <b>feeding")).to_be_visible()
    lab.key("c")
    lab.key("s")
    lab.says("Labelled frames: 1")
    lab.press("Accept postures")
    lab.key("Enter")

    lab.press("Train")
    lab.says("which you did not label")
    expect(lab.picture).to_have_count(2)
    if lab.screenshots:
        lab.page.screenshot(path=lab.screenshots / "teach_trained.png")
    lab.press("Label more")
    lab.says("Frame 3 of 7")
    assert len(read_labelled(labels).photos) == 2 and CameraModel(lab.folder / "barn").description["barns"]

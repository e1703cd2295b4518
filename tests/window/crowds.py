"""A crowd of each kind, in a box of 16 by 9 m."""

import math
import random
from typing import Any

WIDTH, HEIGHT = 16, 9
SLIDERS = ("elasticity", "friction", "gravity", "drag", "ball_count")
KINDS = ("gas", "drag", "wall", "piston", "heap", "soft", "soft-rod", "listed", "added", "gate", "gate-heap")


def listed_balls(count: int, radius: float, speed: float) -> list[dict[str, Any]]:
    """One by one, as in a file that was saved after Start From Here."""
    dice = random.Random(1)
    columns = math.ceil(math.sqrt(count * WIDTH / HEIGHT))
    pitch = WIDTH / (columns + 1)
    return [{"position": [pitch * (i % columns + 0.5), pitch * (i // columns + 0.5)], "radius": radius,
             "velocity": [dice.gauss(0, speed / math.sqrt(2)) for _ in "xy"]} for i in range(count)]


def crowd_scene(kind: str, count: int, haste: float = 1) -> dict[str, Any]:
    """10,000 cover a fifth of the box, and each moves half its radius in a frame, times `haste`."""
    radius = math.sqrt(0.2 * WIDTH * HEIGHT / math.pi / max(count, 10000))
    speed = 30 * radius * haste
    balls = [{"id": "A", "position": [8, 4.5], "radius": radius}]
    crowd = {"count": count - 1, "radius": radius, "speed": speed}
    soft = {"contact": "soft", "contact_stiffness": 1e5 * haste**2}
    kinds: dict[str, dict[str, Any]] = {
        "gas": {},
        "drag": {"drag": 0.1},
        "wall": {"walls": [{"from": [4, 0], "to": [4, 7]}]},
        "piston": {"bars": [{"from": [4, 0.05], "to": [4, 8.95], "guide": "x", "mass": 100}]},
        "heap": {"gravity": 24.79 * haste**2, "elasticity": 0.3, "friction": 0.4},
        "soft": soft,
        "soft-rod": soft | {"anchors": [{"id": "pivot", "position": [8, 6]}],
                            "rods": [{"from": "pivot", "to": "A"}]},
        "added": {"crowd": {"count": 9, "radius": 0.3, "speed": speed}},  # for Ball count to fill
        "listed": {"balls": listed_balls(count, radius, speed), "crowd": {"count": 0}},
    }
    gate = {"gates": [{"from": [4, 0], "to": [4, 9]}]}
    kinds |= {"gate": gate, "gate-heap": gate | kinds["heap"]}
    return {"carom": 2, "box": {"width": WIDTH, "height": HEIGHT}, "balls": balls, "crowd": crowd,
            "controls": {"sliders": [{"setting": name} for name in SLIDERS]}} | kinds[kind]

"""Runs OpenCV's side of the engine's benchmark, on one thread.

Each request is a line of JSON followed by a square image of one byte per cell.
The reply is a line of JSON with the least CPU time and the length of each result,
followed by the results' bytes.
"""

import importlib
import json
import sys
import time
from collections.abc import Callable
from typing import Any

# Imported by name, so that the script can be type-checked without them.
cv2: Any = importlib.import_module("cv2")
np: Any = importlib.import_module("numpy")

# A job takes the image and the request, and returns the work to be timed.
Work = Callable[[], list[Any]]


def label(image: Any, request: Any) -> Work:
    labels = np.ones(image.shape, np.int32)

    def work() -> list[Any]:
        cv2.connectedComponentsWithAlgorithm(image, request["ways"], cv2.CV_32S, cv2.CCL_SPAGHETTI, labels)
        return [labels]

    return work


def stats(image: Any, request: Any) -> Work:
    labels = np.ones(image.shape, np.int32)

    def work() -> list[Any]:
        _, _, boxes, _ = cv2.connectedComponentsWithStatsWithAlgorithm(
            image, request["ways"], cv2.CV_32S, cv2.CCL_SPAGHETTI, labels
        )
        return [labels, boxes]

    return work


def flood(image: Any, request: Any) -> Work:
    """Recolours the same region each time, so no copy of the image is timed."""
    canvas, x, y = image.copy(), request["x"], request["y"]

    def work() -> list[Any]:
        cv2.floodFill(canvas, None, (x, y), 3 if canvas[y, x] == 2 else 2, flags=request["ways"])
        return [canvas]

    return work


def box(image: Any, _: Any) -> Work:
    counts = image.copy()
    return lambda: [cv2.boxFilter(image, -1, (3, 3), counts, normalize=False, borderType=cv2.BORDER_CONSTANT)]


def knight(image: Any, _: Any) -> Work:
    counts = image.copy()
    jumps = np.array([[abs(x * y) == 2 for x in range(-2, 3)] for y in range(-2, 3)], np.float32)
    return lambda: [cv2.filter2D(image, -1, jumps, counts, borderType=cv2.BORDER_CONSTANT)]


def enclosure(text: Any, _: Any) -> Work:
    floor, void = (text == ord("0")).astype(np.uint8), (text == ord(" ")).astype(np.uint8)
    leaks, square = floor.copy(), np.ones((3, 3), np.uint8)

    def work() -> list[Any]:
        cv2.dilate(void, square, leaks, borderType=cv2.BORDER_CONSTANT, borderValue=1)
        cv2.bitwise_and(leaks, floor, leaks)
        return [leaks, np.int32(cv2.countNonZero(leaks))]

    return work


def main() -> None:
    cv2.setNumThreads(1)
    jobs = {job.__name__: job for job in (label, stats, flood, box, knight, enclosure)}
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    while line := source.readline():
        request = json.loads(line)
        side, batch = request["side"], request["batch"]
        image = np.frombuffer(source.read(side * side), np.uint8).reshape(side, side)
        work = jobs[request["job"]](image, request)
        times: list[int] = []
        while len(times) < request["minRuns"] or sum(times) < request["minNanoseconds"]:
            start = time.process_time_ns()
            for _ in range(batch):
                results = work()
            times.append(time.process_time_ns() - start)
        reply = {"nanoseconds": min(times) // batch, "lengths": [result.nbytes for result in results]}
        sink.write(json.dumps(reply).encode() + b"\n")
        sink.writelines(result.tobytes() for result in results)
        sink.flush()


main()

"""PDF: a slide to a page, or a handout with several."""

from concurrent.futures import ThreadPoolExecutor, wait
from math import ceil

from visualizer.export import Job, Progress
from visualizer.export.files import replacing
from visualizer.export.frames import Frames
from visualizer.export.request import PAPERS
from visualizer.i18n import _
from visualizer.picture.geometry import Box
from visualizer.render.pdf import Document

SLIDE_WIDTH = 960  # points: the 13 1/3 inches of a wide slide
MARGIN, GAP = 36, 12
SMALLEST_STAGE = (600, 560), (1152, 600)  # in units, for one run and for two
AMPLE_SCALE = 0.5  # points to a unit, at which a caption is 11.5 points


def write_pdf(frames: Frames, notes: list[str]) -> Job[None]:
    request, first = frames.request, frames.request.slides[0]
    aspect, handout = request.size[0] / request.size[1], request.per_page > 1
    page = PAPERS[request.paper] if handout else (SLIDE_WIDTH, SLIDE_WIDTH / aspect)
    sheet = Box(0, 0, *page)
    places, canvas = [sheet], None
    if handout:
        pairs = any(slide.versus for slide in request.slides)
        places, canvas = handout_places(
            sheet.inset(MARGIN), request.per_page, SMALLEST_STAGE[pairs]
        )
    with replacing(request.output) as draft, draft.open("wb") as file:
        document = Document(file, page, first.title or _(first.scene.title))
        for index in range(len(frames)):
            if index and index % len(places) == 0:
                document.turn_page()
            frame = yield from frames.draw(index, canvas=canvas)
            document.place(frame.picture, places[index % len(places)], framed=handout)
        # Saving a long deck is one call of several seconds.
        with ThreadPoolExecutor(1) as pool:
            saving = pool.submit(document.save)
            while wait([saving], 0.01).not_done:
                yield Progress(len(frames), len(frames))
            saving.result()


def handout_places(area: Box, count: int, least: tuple[int, int]) -> tuple[list[Box], Box]:
    """`count` boxes in reading order, and the stage that each one shows.

    A small box gets a small stage, which shows less, sooner than a slide in unreadable type.
    """

    def grid(columns: int) -> list[Box]:
        rows = area.rows(ceil(count / columns), GAP)
        return [box for row in rows for box in row.columns(columns, GAP)][:count]

    def scale(boxes: list[Box]) -> float:
        return min(boxes[0].w / least[0], boxes[0].h / least[1], AMPLE_SCALE)

    places = max(map(grid, range(1, count + 1)), key=scale)
    return places, Box(0, 0, places[0].w / scale(places), places[0].h / scale(places))

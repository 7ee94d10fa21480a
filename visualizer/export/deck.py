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


def write_pdf(frames: Frames, notes: list[str]) -> Job[None]:
    request, first = frames.request, frames.request.slides[0]
    aspect, handout = request.size[0] / request.size[1], request.per_page > 1
    page = PAPERS[request.paper] if handout else (SLIDE_WIDTH, SLIDE_WIDTH / aspect)
    sheet = Box(0, 0, *page)
    places = handout_places(sheet.inset(MARGIN), request.per_page, aspect) if handout else [sheet]
    with replacing(request.output) as draft, draft.open("wb") as file:
        document = Document(file, page, first.title or _(first.scene.title))
        for index in range(len(frames)):
            if index and index % len(places) == 0:
                document.turn_page()
            frame = yield from frames.draw(index)
            document.place(frame.picture, places[index % len(places)], framed=handout)
        # Saving a long deck is one call of several seconds.
        with ThreadPoolExecutor(1) as pool:
            saving = pool.submit(document.save)
            while wait([saving], 0.01).not_done:
                yield Progress(len(frames), len(frames))
            saving.result()


def handout_places(area: Box, count: int, aspect: float) -> list[Box]:
    """`count` boxes in reading order, in as many columns as makes them largest."""

    def grid(columns: int) -> list[Box]:
        cells = [
            c for row in area.rows(ceil(count / columns), GAP) for c in row.columns(columns, GAP)
        ]
        width = min(cells[0].w, cells[0].h * aspect)
        return [Box.around(cell.centre, width, width / aspect) for cell in cells[:count]]

    return max(map(grid, range(1, count + 1)), key=lambda boxes: boxes[0].w)

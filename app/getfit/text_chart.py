"""The chart in plain ASCII, which every terminal can show."""

from .labels import columns, shortened
from .summary import Summary

BAR_COLUMNS = 40
LABEL_COLUMNS = 20


def text_chart(summary: Summary) -> list[str]:
    labels = [shortened(bar.name, LABEL_COLUMNS, "...") for bar in summary.bars]
    label_width = max(map(columns, labels))
    longest = max(summary.goal, *summary.counts)
    goal_at = max(1, summary.goal * BAR_COLUMNS // longest)

    lines = [f"{'':{label_width + 1 + goal_at}}v Goal {summary.goal:,}"]
    for label, bar in zip(labels, summary.bars, strict=True):
        steps, reached = bar.steps or 0, summary.reaches(bar)
        length = steps * BAR_COLUMNS // longest
        # Rounding must not move a bar to the wrong side of the line.
        length = max(length, goal_at) if reached else min(length, goal_at - 1)
        track = ("#" * length).ljust(BAR_COLUMNS)
        padding = " " * (label_width - columns(label))
        star = " *" if reached else ""
        lines.append(f"{label}{padding} {track[:goal_at]}|{track[goal_at:]} {steps:7,}{star}")
    return lines

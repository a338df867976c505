"""Prints the figures that tests/trial expects. Needs Pingouin 0.7, which is not in the project's environment."""

import numpy as np
import pandas as pd
import pingouin
from scipy.spatial.distance import dice

pingouin.options["round.column.CI95"] = None
pingouin.options["round.column.CI95%"] = None


def show(title: str, first: np.ndarray, second: np.ndarray) -> None:
    count = len(first)
    table = pd.DataFrame({"eye": [*range(count)] * 2, "grader": [0] * count + [1] * count, "value": [*first, *second]})
    icc = pingouin.intraclass_corr(table, targets="eye", raters="grader", ratings="value").iloc[1]
    plot = pingouin.plot_blandaltman(first, second, agreement=1.96, confidence=None)
    levels = sorted(float(line.get_ydata()[0]) for line in plot.lines if line.get_ydata()[0] != 0)
    plot.clear()
    within = pingouin.anova(table, dv="value", between="eye", detailed=True)["MS"].iloc[1]
    print(title, icc["Type"], icc["ICC"], list(icc.iloc[-1]), "limits and bias", levels, 1.96 * np.sqrt(2 * within))


show("Shrout and Fleiss, judges 1 and 4", np.array([9, 6, 8, 7, 10, 6.0]), np.array([8, 2, 8, 6, 9, 7.0]))

# Five eyes at two visits each, in mm².
ann = np.sqrt([[0.52, 1.10], [2.31, 3.05], [4.40, 6.62], [7.93, 8.41], [1.27, 2.96]])
ben = np.sqrt([[0.61, 1.02], [2.05, 2.99], [4.31, 6.10], [7.12, 8.05], [1.30, 2.58]])
show("first visits", ann[:, 0], ben[:, 0])
show("all visits", ann.ravel(), ben.ravel())
show("changes", ann[:, 1] - ann[:, 0], ben[:, 1] - ben[:, 0])

masks = np.zeros((2, 20, 30), bool)
masks[0, 2:9, 3:14] = masks[1, 4:12, 6:15] = True
print("Dice", 1 - dice(masks[0].ravel(), masks[1].ravel()))

"""Prints the figures that GrowthModelTests.cpp expects. Needs statsmodels; the tests do not."""
import math

import numpy
import pandas
import statsmodels.formula.api as smf


def wobble(number):
    return math.sin(number * number * 0.37)


rows = []
for patient in range(24):
    for side in range(1 if patient % 4 == 3 else 2):
        rate = 0.25 + 0.12 * wobble(patient + 1) + 0.09 * wobble(50 + 2 * patient + side)
        for visit in range(2 + (patient + side) % 4):
            years = (visit * (200 + 9 * patient) + 31 * side) / 365.25
            root = 1 + 0.1 * patient + rate * years + 0.05 * wobble(200 + 10 * patient + 5 * side + visit)
            rows.append(dict(patient=patient, side=side, eye=f"{patient}-{side}", years=years, root=root))
table = pandas.DataFrame(rows)
fit = smf.mixedlm("root ~ 0 + C(eye) + years", table, groups="patient", re_formula="0 + years",
                  vc_formula={"own": "0 + C(side):years"}).fit(reml=True, method="nm", maxiter=2000)
shared, own = fit.cov_re.iloc[0, 0], fit.vcomp[0]
print("rate", fit.fe_params["years"], "spread", math.sqrt(shared + own), "correlation", shared / (shared + own),
      "error", math.sqrt(fit.scale))
for patient in (0, 2, 7, 13):
    rate = fit.fe_params["years"] + fit.random_effects[patient].iloc[:2].sum()
    years = table[table.eye == f"{patient}-0"].years.max() + 1
    print(patient, "rate", rate, "area a year later", (fit.fe_params[f"C(eye)[{patient}-0]"] + rate * years) ** 2)

# With drift and skew: the roots themselves on a grid of days, whose free starts get a vast variance.
for patient in (0, 2):
    seen = table[table.patient == patient]
    years = numpy.append(seen.years, seen[seen.side == 0].years.max() + 1)
    sides = numpy.append(seen.side, 0)
    alike = sides[:, None] == sides
    days = numpy.arange(2000) / 365.25
    passed = (days < years[:, None] - 1e-9) / 365.25
    drift = passed @ numpy.exp(-abs(days[:, None] - days) / 15) @ passed.T
    odds, roots = [], []
    for share, lead, extra in ((0.9, -0.15, 0), (0.1, 1.35, 2.2)):
        rates = 0.13**2 * (0.5775 * drift + extra * numpy.outer(years, years))
        covariance = rates * numpy.where(alike, 1, 0.5) + 1e6 * alike + 0.05**2 * numpy.eye(len(years))
        mean = (0.2 + 0.13 * lead) * years
        off = seen.root.values - mean[:-1]
        solved = numpy.linalg.solve(covariance[:-1, :-1], off)
        odds.append(share * math.exp(-(off @ solved + numpy.linalg.slogdet(covariance[:-1, :-1])[1]) / 2))
        roots.append(mean[-1] + covariance[-1, :-1] @ solved)
    print(patient, "area a year later, by the published figures", numpy.average(roots, weights=odds) ** 2)

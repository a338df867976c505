#pragma once

#include <cmath>

namespace retinacast {

/// x to the right and y down. In pixels, 0,0 is the centre of the top-left one.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    bool operator==(const Point&) const = default;
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

struct Range {
    double low = 0;
    double high = 0;
};

/// The matrix [[a, b, tx], [c, d, ty]].
struct Affine {
    double a = 1, b = 0, tx = 0;
    double c = 0, d = 1, ty = 0;

    Point operator()(Point p) const { return {a * p.x + b * p.y + tx, c * p.x + d * p.y + ty}; }
    double determinant() const { return a * d - b * c; }

    Affine inverse() const {
        const double k = 1 / determinant();
        return {d * k, -b * k, (b * ty - d * tx) * k, -c * k, a * k, (c * tx - a * ty) * k};
    }

    /// First `inner`, then `outer`.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        const Point shift = outer({inner.tx, inner.ty});
        return {outer.a * inner.a + outer.b * inner.c, outer.a * inner.b + outer.b * inner.d, shift.x,
                outer.c * inner.a + outer.d * inner.c, outer.c * inner.b + outer.d * inner.d, shift.y};
    }

    bool operator==(const Affine&) const = default;
};

/// The size of a pixel of a fundus picture or an en face map.
struct PixelSize {
    double xUm = 0;
    double yUm = 0;

    double areaMm2() const { return xUm * yUm * 1e-6; }
    bool operator==(const PixelSize&) const = default;
};

} // namespace retinacast

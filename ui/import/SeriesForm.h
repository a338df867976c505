#pragma once

#include "archive/Importing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace retinacast {

/// A series with what the user said about it.
struct Pick {
    Series series;
    ReadOptions options;
    bool nominal = false; ///< the scale in `options` is that of a usual field, not one measured in this eye
    SeriesKind role = series.kind;

    /// What the file says, completed by the user.
    Acquisition acquisition() const;

    bool isComplete() const; ///< its eye, date and scale are known
    ImportRequest request() const;
};

/// Its index is the Eye.
QComboBox* eyeList(Eye chosen);

/// Asks for what the file of one series lacks, and for nothing else. No answer is filled in beforehand, unless it is
/// among `given`.
class SeriesForm : public QWidget {
    Q_OBJECT

public:
    enum class Asking { AllThatLacks, ScaleOnly };

    /// `role` differs from the series' own kind for a bare picture that is to be a B-scan.
    SeriesForm(Series series, SeriesKind role, const ReadOptions& given, Asking asking = Asking::AllThatLacks);

    Pick pick() const;

    /// Why the answers cannot be used; empty when they can.
    QString problem() const;

    /// What the user will miss with these answers.
    QString consequence() const;

Q_SIGNALS:
    void changed();
    void isBScan(); ///< the user says so of a bare picture

private:
    /// A usual field of view, in degrees. A line has no height.
    struct Field {
        int width = 0;
        int height = 0;
    };

    bool isScan() const { return m_role == SeriesKind::Oct; }
    bool isRaster() const { return isScan() && m_series.pattern == ScanPattern::Raster; }
    void askWhetherFaf();
    void askEye();
    void askDate();
    void askScale();
    void askOrder();
    void addScaleNumber(const QString& name, const QString& label, double greatestUm);
    std::vector<Field> usualFields() const;
    std::vector<double> scaleOf(Field field) const;
    void showScale(const std::vector<double>& valuesUm);
    void takePreset();
    bool givesScale() const;

    Series m_series;
    SeriesKind m_role;
    ReadOptions m_given;
    QFormLayout* m_form;
    QCheckBox* m_isFaf = nullptr;
    QComboBox* m_eye = nullptr;
    QLineEdit* m_date = nullptr;
    QComboBox* m_preset = nullptr;
    std::vector<QDoubleSpinBox*> m_scale;
    QComboBox* m_order = nullptr;
};

} // namespace retinacast

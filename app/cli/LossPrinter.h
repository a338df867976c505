#pragma once

#include "cli/Terminal.h"

#include <format>
#include <iostream>

namespace retinacast {

/// Prints a training run's mean loss every few hundred steps.
class LossPrinter {
public:
    LossPrinter(ProgressLine& line, int steps) : m_line(line), m_steps(steps) {}

    void operator()(int step, double loss) {
        constexpr int stepsPerReport = 500;
        m_sum += loss;
        ++m_count;
        if ((step + 1) % stepsPerReport == 0 || step + 1 == m_steps) {
            m_line.wipe();
            std::cout << std::format("step {} of {}: mean loss {:.4f}\n", step + 1, m_steps, m_sum / m_count)
                      << std::flush;
            m_sum = m_count = 0;
        }
    }

private:
    ProgressLine& m_line;
    int m_steps;
    double m_sum = 0;
    int m_count = 0;
};

} // namespace retinacast

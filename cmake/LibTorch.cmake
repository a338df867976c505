# A CUDA build's package file prepares nvcc, though we compile no kernels. It would give nvcc our C++ standard, which
# only CUDA 13.3 and later know, and look for a GPU to learn its architecture.
set(CMAKE_CUDA_STANDARD 17)
set(TORCH_CUDA_ARCH_LIST 8.0)
find_package(Torch 2.10 REQUIRED)

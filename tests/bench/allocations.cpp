#include <cstdlib>
#include <new>

#include "tests/bench/benchmarks.hpp"

namespace {
thread_local std::uint64_t allocated = 0;
}

std::uint64_t lanekeep::allocations() { return allocated; }

// Not inlined, or GCC takes `free` for a mismatch with `new`.

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocated;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

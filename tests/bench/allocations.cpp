#include <cstdlib>
#include <new>

#include "tests/bench/benchmarks.hpp"

namespace {
thread_local std::uint64_t allocated = 0;
}

std::uint64_t lanekeep::allocations() { return allocated; }

// Not inlined, or GCC takes `free` for a mismatch with `new`. Weak, as ThreadSanitizer has its own.

[[gnu::noinline, gnu::weak]] void* operator new(std::size_t size) {
    ++allocated;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline, gnu::weak]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline, gnu::weak]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

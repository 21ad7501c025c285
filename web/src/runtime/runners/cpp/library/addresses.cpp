// A small runtime for Clang's address sanitizer, since the toolchain has none.
// Every 8 bytes have one shadow byte: 0 if all may be used, k if the first k may, and negative if none.
// The shadow lies at the bottom of memory, below the stack. toolchain.js leaves room for it.
#include <algorithm>
#include <cstdint>

#include "page.h"

using Address = uintptr_t;

namespace {
constexpr Address GRAIN = 8, MARGIN = 32, SHADOW_END = 224 << 20, NULL_END = 4096;
constexpr int8_t GUARD = -1, HEAP_GUARD = -2, FREED = -3;
// A freed block is kept out of use for a while, if it is small.
constexpr size_t FREED_KEPT = 1024, LARGEST_KEPT = 1 << 16;

int8_t* shadow(Address address) { return reinterpret_cast<int8_t*>(address / GRAIN); }
Address round_up(Address size, Address unit) { return (size + unit - 1) / unit * unit; }
void paint(Address start, Address end, int8_t value) { __real_memset(shadow(start), value, (end - start) / GRAIN); }

// Forbids what lies from the end of an object to `limit`.
void guard(Address end, Address limit) {
  if (end % GRAIN) *shadow(end) = end % GRAIN;
  paint(round_up(end, GRAIN), limit, GUARD);
}

[[noreturn]] void fail(const char* fault) {
  page::report(0, fault);
  page::crash_on_access();
}

void check(Address start, size_t size) {
  if (size == 0) return;
  Address last = start + size - 1;
  if (start < NULL_END) fail("use of a null pointer");
  if (start < SHADOW_END || last < start || last >> 16 >= __builtin_wasm_memory_size(0)) fail("AddressSanitizer: SEGV");
  for (Address at = start;; at = (at | (GRAIN - 1)) + 1) {
    int8_t usable = *shadow(at);
    Address reached = std::min(last, at | (GRAIN - 1));
    if (usable == FREED) fail("AddressSanitizer: heap-use-after-free");
    if (usable && int(reached % GRAIN) >= usable) fail("AddressSanitizer: buffer-overflow");
    if (reached == last) return;
  }
}

size_t& size_of(Address block) { return *reinterpret_cast<size_t*>(block - MARGIN); }
Address limit_of(Address block) { return block + round_up(size_of(block), GRAIN) + MARGIN; }

struct Global {
  Address start, size, size_with_guard, unused[5];
};
}

#define CHECKS(size)                                     \
  void __asan_load##size(Address at) { check(at, size); } \
  void __asan_store##size(Address at) { check(at, size); }
#define PAINTS(byte) \
  void __asan_set_shadow_##byte(void* start, size_t size) { __real_memset(start, 0x##byte, size); }

extern "C" {
CHECKS(1) CHECKS(2) CHECKS(4) CHECKS(8) CHECKS(16)
PAINTS(00) PAINTS(f1) PAINTS(f2) PAINTS(f3)

void __real_free(void*);
void __asan_init() {}
void __asan_handle_no_return() {}
void __asan_unregister_globals(Global*, size_t) {}
void __asan_before_dynamic_init(const char*) {}
void __asan_after_dynamic_init() {}
void __sanitizer_annotate_contiguous_container(void*, void*, void*, void*) {}
void __sanitizer_annotate_double_ended_contiguous_container(void*, void*, void*, void*, void*, void*) {}
void __asan_loadN(Address at, size_t size) { check(at, size); }
void __asan_storeN(Address at, size_t size) { check(at, size); }

void __asan_register_globals(Global* globals, size_t count) {
  for (Global* each = globals; each < globals + count; each++)
    guard(each->start + each->size, each->start + each->size_with_guard);
}

void __asan_alloca_poison(Address start, size_t size) {
  paint(start - MARGIN, start, GUARD);
  guard(start + size, round_up(start + size, MARGIN) + MARGIN);
}

void __asan_allocas_unpoison(Address top, Address bottom) {
  if (top && top < bottom) paint(top, bottom, 0);
}

void* __asan_memset(void* to, int byte, size_t size) {
  check(Address(to), size);
  return __real_memset(to, byte, size);
}

void* __asan_memmove(void* to, const void* from, size_t size) {
  check(Address(from), size);
  check(Address(to), size);
  return __real_memmove(to, from, size);
}

void* __asan_memcpy(void* to, const void* from, size_t size) { return __asan_memmove(to, from, size); }

void* __wrap_malloc(size_t size) {
  void* whole = size < INT32_MAX ? __real_malloc(round_up(size, GRAIN) + 2 * MARGIN) : nullptr;
  if (!whole) page::lack_memory(size);
  Address block = Address(whole) + MARGIN;
  size_of(block) = size;
  paint(block - MARGIN, block, HEAP_GUARD);
  guard(block + size, limit_of(block));
  return reinterpret_cast<void*>(block);
}

void __wrap_free(void* pointer) {
  static Address kept[FREED_KEPT];
  static size_t turn;
  Address block = Address(pointer);
  if (!block) return;
  // An aligned allocation does not come through here.
  if (*shadow(block - 1) != HEAP_GUARD) return __real_free(pointer);
  if (*shadow(block) == FREED) fail("AddressSanitizer: heap-use-after-free");
  if (size_of(block) <= LARGEST_KEPT) {
    paint(block, limit_of(block), FREED);
    std::swap(block, kept[turn++ % FREED_KEPT]);
  }
  if (!block) return;
  paint(block - MARGIN, limit_of(block), 0);
  __real_free(reinterpret_cast<void*>(block - MARGIN));
}

void* __wrap_realloc(void* old, size_t size) {
  void* block = __wrap_malloc(size);
  if (old) __real_memmove(block, old, std::min(size, size_of(Address(old))));
  __wrap_free(old);
  return block;
}
}

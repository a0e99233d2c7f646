package buffer

import "unsafe"

// Large is make([]T, 0, capacity), in huge pages where the system has them. On a large load, the
// faults of ordinary pages are a fifth of the time. It suits memory that is filled from its start, or all over.
func Large[T comparable](capacity int) []T {
	const hugePage = 2 << 20
	items := make([]T, 0, capacity)
	if size := capacity * int(unsafe.Sizeof(*new(T))); size >= 2*hugePage {
		start := unsafe.Pointer(unsafe.SliceData(items))
		adviseHuge(unsafe.Slice((*byte)(start), size))
	}
	return items
}

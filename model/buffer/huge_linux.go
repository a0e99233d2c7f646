package buffer

import "syscall"

// adviseHuge is only a hint, so its failure changes nothing.
func adviseHuge(memory []byte) { syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }

"""Makes any front build C and C++ as GCC on 64-bit Linux would, or say why it cannot."""

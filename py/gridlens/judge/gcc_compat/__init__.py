"""Makes the page and the command build C and C++ as GCC on 64-bit Linux would, or say why it cannot."""

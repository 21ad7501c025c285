// Any header of GCC's library declares these.
namespace __gnu_cxx {}
namespace __gnu_debug {}
namespace std { namespace __detail {} namespace __cxx11 {} }

// Only names, so that a template which mentions these containers compiles until one is really used.
#pragma once

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class...> class tree_order_statistics_node_update;
template <class Key, class Mapped, class Order = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
}

namespace __gnu_cxx {
template <class...> class rope;
using crope = rope<char>;
}

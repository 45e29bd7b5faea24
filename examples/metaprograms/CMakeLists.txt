foreach(name IN ITEMS startup_order race_free dispatch game_loop generated)
  tickwise_add_example(${name})
endforeach()
tickwise_add_example(beside_node)

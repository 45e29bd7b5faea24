# cmake/single_headers.cmake makes the starter files out of these two.
tickwise_add_example(starter)
tickwise_add_example(starter-js)

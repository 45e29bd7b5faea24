tickwise_add_example(trace)

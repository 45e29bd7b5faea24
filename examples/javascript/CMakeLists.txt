tickwise_add_example(article_text)
tickwise_add_example(files)
tickwise_add_example(embedded)
target_compile_options(example-embedded PRIVATE -Wno-pedantic $<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option -Wno-c23-extensions>)

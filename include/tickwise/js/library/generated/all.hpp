#pragma once

// Written by tools/embed/run from js/library/; do not edit.
// clang-format off
#include <tickwise/js/library/generated/index.hpp>
#include <tickwise/js/library/generated/language_disposal.hpp>
#include <tickwise/js/library/generated/node_readline.hpp>
#include <tickwise/js/library/generated/language_stand_ins.hpp>
#include <tickwise/js/library/generated/language_string.hpp>
#include <tickwise/js/library/generated/common_classes.hpp>
#include <tickwise/js/library/generated/common_abort.hpp>
#include <tickwise/js/library/generated/language_builtin_keys.hpp>
#include <tickwise/js/library/generated/node_files_jobs.hpp>
#include <tickwise/js/library/generated/node_files_streams.hpp>
#include <tickwise/js/library/generated/node_servers.hpp>
#include <tickwise/js/library/generated/common_inspect.hpp>
#include <tickwise/js/library/generated/language_promise.hpp>
#include <tickwise/js/library/generated/node_files_contents.hpp>
#include <tickwise/js/library/generated/browser_dom_elements.hpp>
#include <tickwise/js/library/generated/browser_person.hpp>
#include <tickwise/js/library/generated/language_reflection.hpp>
#include <tickwise/js/library/generated/browser_page_scripts.hpp>
#include <tickwise/js/library/generated/language_typed_array_classes.hpp>
#include <tickwise/js/library/generated/browser_markup_text.hpp>
#include <tickwise/js/library/generated/common_search_params.hpp>
#include <tickwise/js/library/generated/common_text_codecs.hpp>
#include <tickwise/js/library/generated/node_stream_duplex.hpp>
#include <tickwise/js/library/generated/browser_dom_attributes.hpp>
#include <tickwise/js/library/generated/common_addresses.hpp>
#include <tickwise/js/library/generated/language_set_algebra.hpp>
#include <tickwise/js/library/generated/language_regexp_symbols.hpp>
#include <tickwise/js/library/generated/node_tests_mock_timers.hpp>
#include <tickwise/js/library/generated/language_string_extras.hpp>
#include <tickwise/js/library/generated/node_diagnostics.hpp>
#include <tickwise/js/library/generated/node_unmodelled.hpp>
#include <tickwise/js/library/generated/node_http_server.hpp>
#include <tickwise/js/library/generated/language_unknowns.hpp>
#include <tickwise/js/library/generated/common_fetch.hpp>
#include <tickwise/js/library/generated/browser_selectors.hpp>
#include <tickwise/js/library/generated/node_path.hpp>
#include <tickwise/js/library/generated/modules_linking.hpp>
#include <tickwise/js/library/generated/language_json_parse.hpp>
#include <tickwise/js/library/generated/node_digests.hpp>
#include <tickwise/js/library/generated/language_intrinsics.hpp>
#include <tickwise/js/library/generated/node_query_strings.hpp>
#include <tickwise/js/library/generated/node_files_entries.hpp>
#include <tickwise/js/library/generated/language_array_buffer.hpp>
#include <tickwise/js/library/generated/browser_mutations.hpp>
#include <tickwise/js/library/generated/common_url.hpp>
#include <tickwise/js/library/generated/node_tests_node_test.hpp>
#include <tickwise/js/library/generated/node_tests_runner.hpp>
#include <tickwise/js/library/generated/browser_browser_tasks.hpp>
#include <tickwise/js/library/generated/node_modules.hpp>
#include <tickwise/js/library/generated/language_big_numbers.hpp>
#include <tickwise/js/library/generated/language_with.hpp>
#include <tickwise/js/library/generated/language_function.hpp>
#include <tickwise/js/library/generated/language_proxy.hpp>
#include <tickwise/js/library/generated/node_thread_pool.hpp>
#include <tickwise/js/library/generated/language_math.hpp>
#include <tickwise/js/library/generated/language_regexp_properties.hpp>
#include <tickwise/js/library/generated/node_wire.hpp>
#include <tickwise/js/library/generated/node_stream_finished.hpp>
#include <tickwise/js/library/generated/node_http_fetch_client.hpp>
#include <tickwise/js/library/generated/common_console.hpp>
#include <tickwise/js/library/generated/node_http_idle.hpp>
#include <tickwise/js/library/generated/node_files_descriptors.hpp>
#include <tickwise/js/library/generated/browser_xml_http_request.hpp>
#include <tickwise/js/library/generated/language_bigint.hpp>
#include <tickwise/js/library/generated/language_typed_array_methods.hpp>
#include <tickwise/js/library/generated/modules_files.hpp>
#include <tickwise/js/library/generated/language_typed_arrays.hpp>
#include <tickwise/js/library/generated/language_data_view.hpp>
#include <tickwise/js/library/generated/node_stream_life.hpp>
#include <tickwise/js/library/generated/language_clone.hpp>
#include <tickwise/js/library/generated/node_assert.hpp>
#include <tickwise/js/library/generated/node_stream_pipeline.hpp>
#include <tickwise/js/library/generated/node_promised_timers.hpp>
#include <tickwise/js/library/generated/browser_forms.hpp>
#include <tickwise/js/library/generated/browser_dom_tree.hpp>
#include <tickwise/js/library/generated/node_stream_pipe.hpp>
#include <tickwise/js/library/generated/node_http_incoming.hpp>
#include <tickwise/js/library/generated/browser_console_text.hpp>
#include <tickwise/js/library/generated/browser_window.hpp>
#include <tickwise/js/library/generated/node_stream_writable.hpp>
#include <tickwise/js/library/generated/node_stream_module.hpp>
#include <tickwise/js/library/generated/language_json.hpp>
#include <tickwise/js/library/generated/language_binary_numbers.hpp>
#include <tickwise/js/library/generated/common_timers.hpp>
#include <tickwise/js/library/generated/browser_form_validity.hpp>
#include <tickwise/js/library/generated/node_stream_readable.hpp>
#include <tickwise/js/library/generated/language_iterators.hpp>
#include <tickwise/js/library/generated/language_array_sort.hpp>
#include <tickwise/js/library/generated/language_descriptors.hpp>
#include <tickwise/js/library/generated/node_async_context.hpp>
#include <tickwise/js/library/generated/language_array_callbacks.hpp>
#include <tickwise/js/library/generated/node_util.hpp>
#include <tickwise/js/library/generated/language_weak_references.hpp>
#include <tickwise/js/library/generated/browser_page_events.hpp>
#include <tickwise/js/library/generated/node_surroundings.hpp>
#include <tickwise/js/library/generated/browser_page_loading.hpp>
#include <tickwise/js/library/generated/common_event_target.hpp>
#include <tickwise/js/library/generated/language_collections.hpp>
#include <tickwise/js/library/generated/node_standard_streams.hpp>
#include <tickwise/js/library/generated/node_string_decoder.hpp>
#include <tickwise/js/library/generated/common_response.hpp>
#include <tickwise/js/library/generated/common_primitives.hpp>
#include <tickwise/js/library/generated/language_async_generators.hpp>
#include <tickwise/js/library/generated/node_files_modules.hpp>
#include <tickwise/js/library/generated/language_symbol.hpp>
#include <tickwise/js/library/generated/modules_loader_jobs.hpp>
#include <tickwise/js/library/generated/browser_form_controls.hpp>
#include <tickwise/js/library/generated/language_array.hpp>
#include <tickwise/js/library/generated/language_stack_traces.hpp>
#include <tickwise/js/library/generated/node_http_request.hpp>
#include <tickwise/js/library/generated/browser_clicks.hpp>
#include <tickwise/js/library/generated/modules_dynamic.hpp>
#include <tickwise/js/library/generated/node_buffer.hpp>
#include <tickwise/js/library/generated/node_files_folders.hpp>
#include <tickwise/js/library/generated/node_stream_iteration.hpp>
#include <tickwise/js/library/generated/browser_page_operations.hpp>
#include <tickwise/js/library/generated/node_files_disk.hpp>
#include <tickwise/js/library/generated/node_sockets.hpp>
#include <tickwise/js/library/generated/browser_focus.hpp>
#include <tickwise/js/library/generated/modules_evaluation.hpp>
#include <tickwise/js/library/generated/language_number.hpp>
#include <tickwise/js/library/generated/language_object.hpp>
#include <tickwise/js/library/generated/browser_markup_tree.hpp>
#include <tickwise/js/library/generated/node_http_outgoing.hpp>
#include <tickwise/js/library/generated/node_tests_mocks.hpp>
#include <tickwise/js/library/generated/common_messages.hpp>
#include <tickwise/js/library/generated/browser_dom_document.hpp>
#include <tickwise/js/library/generated/language_reflect.hpp>
#include <tickwise/js/library/generated/node_disposal.hpp>
#include <tickwise/js/library/generated/language_date.hpp>
#include <tickwise/js/library/generated/node_arguments.hpp>
#include <tickwise/js/library/generated/node_http_agent.hpp>
#include <tickwise/js/library/generated/node_tests_mocha.hpp>
#include <tickwise/js/library/generated/node_process.hpp>
#include <tickwise/js/library/generated/modules_commonjs.hpp>
#include <tickwise/js/library/generated/language_uri.hpp>
#include <tickwise/js/library/generated/node_stream_operators.hpp>
#include <tickwise/js/library/generated/node_http_client.hpp>
#include <tickwise/js/library/generated/common_encodings.hpp>
#include <tickwise/js/library/generated/node_http_headers.hpp>
#include <tickwise/js/library/generated/common_errors.hpp>
#include <tickwise/js/library/generated/language_iterator_helpers.hpp>
#include <tickwise/js/library/generated/common_faults.hpp>
#include <tickwise/js/library/generated/browser_input_events.hpp>
#include <tickwise/js/library/generated/node_emitter.hpp>
#include <tickwise/js/library/generated/browser_markup_tokens.hpp>
#include <tickwise/js/library/generated/language_errors.hpp>
#include <tickwise/js/library/generated/node_deep_equal.hpp>
#include <tickwise/js/library/generated/language_regexp.hpp>
#include <tickwise/js/library/generated/node_files.hpp>
namespace tickwise::javascript::embedded {
inline constexpr const library_file* files[] = {
&language_disposal,
&node_readline,
&language_stand_ins,
&language_string,
&common_classes,
&common_abort,
&language_builtin_keys,
&node_files_jobs,
&node_files_streams,
&node_servers,
&common_inspect,
&language_promise,
&node_files_contents,
&browser_dom_elements,
&browser_person,
&language_reflection,
&browser_page_scripts,
&language_typed_array_classes,
&browser_markup_text,
&common_search_params,
&common_text_codecs,
&node_stream_duplex,
&browser_dom_attributes,
&common_addresses,
&language_set_algebra,
&language_regexp_symbols,
&node_tests_mock_timers,
&language_string_extras,
&node_diagnostics,
&node_unmodelled,
&node_http_server,
&language_unknowns,
&common_fetch,
&browser_selectors,
&node_path,
&modules_linking,
&language_json_parse,
&node_digests,
&language_intrinsics,
&node_query_strings,
&node_files_entries,
&language_array_buffer,
&browser_mutations,
&common_url,
&node_tests_node_test,
&node_tests_runner,
&browser_browser_tasks,
&node_modules,
&language_big_numbers,
&language_with,
&language_function,
&language_proxy,
&node_thread_pool,
&language_math,
&language_regexp_properties,
&node_wire,
&node_stream_finished,
&node_http_fetch_client,
&common_console,
&node_http_idle,
&node_files_descriptors,
&browser_xml_http_request,
&language_bigint,
&language_typed_array_methods,
&modules_files,
&language_typed_arrays,
&language_data_view,
&node_stream_life,
&language_clone,
&node_assert,
&node_stream_pipeline,
&node_promised_timers,
&browser_forms,
&browser_dom_tree,
&node_stream_pipe,
&node_http_incoming,
&browser_console_text,
&browser_window,
&node_stream_writable,
&node_stream_module,
&language_json,
&language_binary_numbers,
&common_timers,
&browser_form_validity,
&node_stream_readable,
&language_iterators,
&language_array_sort,
&language_descriptors,
&node_async_context,
&language_array_callbacks,
&node_util,
&language_weak_references,
&browser_page_events,
&node_surroundings,
&browser_page_loading,
&common_event_target,
&language_collections,
&node_standard_streams,
&node_string_decoder,
&common_response,
&common_primitives,
&language_async_generators,
&node_files_modules,
&language_symbol,
&modules_loader_jobs,
&browser_form_controls,
&language_array,
&language_stack_traces,
&node_http_request,
&browser_clicks,
&modules_dynamic,
&node_buffer,
&node_files_folders,
&node_stream_iteration,
&browser_page_operations,
&node_files_disk,
&node_sockets,
&browser_focus,
&modules_evaluation,
&language_number,
&language_object,
&browser_markup_tree,
&node_http_outgoing,
&node_tests_mocks,
&common_messages,
&browser_dom_document,
&language_reflect,
&node_disposal,
&language_date,
&node_arguments,
&node_http_agent,
&node_tests_mocha,
&node_process,
&modules_commonjs,
&language_uri,
&node_stream_operators,
&node_http_client,
&common_encodings,
&node_http_headers,
&common_errors,
&language_iterator_helpers,
&common_faults,
&browser_input_events,
&node_emitter,
&browser_markup_tokens,
&language_errors,
&node_deep_equal,
&language_regexp,
&node_files,
};
}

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
#include <tickwise/js/library/generated/browser_storage.hpp>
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
#include <tickwise/js/library/generated/node_global_names.hpp>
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
#include <tickwise/js/library/generated/node_intl.hpp>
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
#include <tickwise/js/library/generated/browser_dom_styles.hpp>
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
&node_deep_equal,
nullptr,
nullptr,
nullptr,
nullptr,
&language_string,
nullptr,
nullptr,
nullptr,
&node_files_entries,
&node_tests_mock_timers,
&node_util,
&node_stream_readable,
&node_digests,
&language_unknowns,
&language_typed_arrays,
&language_stand_ins,
&browser_selectors,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&language_string_extras,
&browser_forms,
&node_query_strings,
nullptr,
nullptr,
&language_builtin_keys,
nullptr,
&language_descriptors,
nullptr,
nullptr,
nullptr,
&language_binary_numbers,
nullptr,
&language_errors,
nullptr,
nullptr,
nullptr,
&node_files_disk,
&browser_window,
&language_disposal,
&node_surroundings,
&node_disposal,
&language_regexp_symbols,
nullptr,
nullptr,
&language_array,
&language_array_buffer,
&common_console,
&node_diagnostics,
&node_stream_pipeline,
&common_primitives,
&browser_dom_styles,
&common_errors,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&language_typed_array_methods,
nullptr,
nullptr,
nullptr,
nullptr,
&language_clone,
&browser_markup_tree,
nullptr,
nullptr,
&browser_markup_tokens,
nullptr,
nullptr,
&node_files_jobs,
&browser_storage,
nullptr,
&browser_page_loading,
&node_process,
nullptr,
&node_stream_writable,
nullptr,
nullptr,
nullptr,
nullptr,
&browser_mutations,
nullptr,
nullptr,
&node_files_streams,
&node_files_contents,
nullptr,
nullptr,
&language_date,
nullptr,
nullptr,
nullptr,
&node_intl,
&node_sockets,
&node_tests_mocha,
&language_big_numbers,
nullptr,
&node_http_idle,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&language_reflection,
&modules_linking,
&node_promised_timers,
&node_arguments,
nullptr,
nullptr,
nullptr,
&browser_clicks,
&browser_page_events,
&language_regexp,
nullptr,
&common_addresses,
nullptr,
nullptr,
&node_assert,
&node_http_fetch_client,
nullptr,
&browser_page_scripts,
nullptr,
nullptr,
nullptr,
nullptr,
&language_with,
nullptr,
&node_stream_iteration,
&node_http_client,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&language_intrinsics,
&language_reflect,
&language_iterator_helpers,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&modules_dynamic,
nullptr,
nullptr,
&common_url,
&modules_files,
&language_math,
&node_files,
nullptr,
&browser_dom_elements,
&node_files_descriptors,
&browser_xml_http_request,
&common_classes,
&language_json_parse,
&language_iterators,
&language_array_sort,
&node_emitter,
nullptr,
nullptr,
&node_async_context,
nullptr,
nullptr,
nullptr,
nullptr,
&node_stream_module,
&node_http_outgoing,
nullptr,
nullptr,
nullptr,
nullptr,
&node_tests_runner,
&browser_form_validity,
&browser_input_events,
nullptr,
nullptr,
&node_http_request,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&node_stream_finished,
nullptr,
&language_promise,
&node_files_folders,
nullptr,
nullptr,
&common_timers,
&language_symbol,
nullptr,
nullptr,
nullptr,
&node_buffer,
&node_thread_pool,
&node_stream_pipe,
&common_abort,
nullptr,
nullptr,
nullptr,
&language_bigint,
&language_regexp_properties,
nullptr,
&node_tests_node_test,
&language_function,
&language_typed_array_classes,
nullptr,
nullptr,
&browser_dom_tree,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&language_set_algebra,
&browser_browser_tasks,
&language_object,
&common_response,
&node_unmodelled,
nullptr,
&common_messages,
&node_http_server,
&common_faults,
nullptr,
nullptr,
nullptr,
&modules_evaluation,
&node_stream_operators,
nullptr,
nullptr,
nullptr,
nullptr,
&modules_loader_jobs,
&language_number,
&common_text_codecs,
nullptr,
&browser_markup_text,
&language_async_generators,
nullptr,
&node_http_headers,
&node_servers,
&browser_console_text,
nullptr,
nullptr,
nullptr,
nullptr,
&language_weak_references,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&common_inspect,
nullptr,
nullptr,
nullptr,
nullptr,
&node_path,
&browser_focus,
&browser_form_controls,
&common_search_params,
&node_wire,
&language_collections,
&node_string_decoder,
&node_tests_mocks,
nullptr,
nullptr,
&language_json,
&browser_dom_document,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&common_event_target,
&node_http_incoming,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&node_files_modules,
nullptr,
nullptr,
nullptr,
nullptr,
&browser_dom_attributes,
&common_encodings,
nullptr,
nullptr,
&node_global_names,
&browser_person,
&common_fetch,
&node_standard_streams,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&node_stream_duplex,
nullptr,
nullptr,
&language_stack_traces,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&node_stream_life,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&language_proxy,
&language_uri,
nullptr,
&node_readline,
nullptr,
nullptr,
&node_http_agent,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
nullptr,
&node_modules,
nullptr,
&language_array_callbacks,
nullptr,
nullptr,
&modules_commonjs,
&language_data_view,
&browser_page_operations};
}

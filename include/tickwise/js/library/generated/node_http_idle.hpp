#pragma once

// Written by tools/embed/run from js/library/node/http/idle.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function node_http_idle_natives[] = {hosts::has_timers};
inline constexpr library_file node_http_idle{7741298, 13, true, node_http_idle_natives, nullptr,
"W00K10000000000530000000000n00K90750000\
060010000has_timers\0%\0\000\
060000400long_timeout\0%\0002000\000\
060000=10show_connections\0%\0function(server){if(server?.%fetches!==undefined)%equates_connections(true);}\000\
060000Y10shown_socket\0%\0function(socket){if(socket)socket.%wire.isWatched=true;%show_connections(socket?.%server);return socket;}\000\
060000j30time_idleness\0%\0function(wire,delay,start){const{server}=wire.server?wire:wire.peer;const canShow=wire.isWatched||wire.peer.isWatched||!server.%is_active||server.%is_unreferenced;if(canShow||delay<%long_timeout||%has_timers())start();else wire.startIdleTimer=start;}\000\
060000X30start_idle_timers\0%\0function(){for(const server of %servers){for(const{%wire:near}of server.%connections){for(const wire of[near,near.peer]){const start=wire.startIdleTimer;if(!start)continue;wire.startIdleTimer=undefined;if(!wire.isClosed)start();}}}}\000\
"};
}

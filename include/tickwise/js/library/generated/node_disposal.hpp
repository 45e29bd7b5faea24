#pragma once

// Written by tools/embed/run from js/library/node/disposal.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_disposal_rules[] = {&rules::using_declarations};
inline constexpr library_file node_disposal{14874997, 27, true, nullptr, node_disposal_rules,
"j60T<0000000000l80A10000000000000000000=60=80000000I?0000Y=0B30@>00002@0i;0000o30\
000100E10@@asyncDispose\0Readable.prototype\0function(){return %dispose_stream(this,this.readableEnded,(error,own)=>error===own);}\000\
600100?00\0Readable.prototype\0@@asyncDispose \000\
000100R10@@asyncDispose\0Writable.prototype\0function(){return %dispose_stream(this,this.writableFinished,(error)=>error.name==='AbortError');}\000\
600100?00\0Writable.prototype\0@@asyncDispose \000\
000100U00@@asyncDispose\0FileHandle.prototype\0async function(){await this.close();}\000\
600100?00\0FileHandle.prototype\0@@asyncDispose \000\
000100C20@@asyncDispose\0Server.prototype\0async function(){if(this.listening||this.%on_connection)await new Promise((resolve,reject)=>this.close((error)=>(error?reject(error):resolve())));}\000\
600100?00\0Server.prototype\0@@asyncDispose \000\
000100O00@@dispose\0Timeout.prototype\0function(){clearTimeout(this);}\000\
600100:00\0Timeout.prototype\0@@dispose \000\
000100Q00@@dispose\0Immediate.prototype\0function(){clearImmediate(this);}\000\
600100:00\0Immediate.prototype\0@@dispose \000\
060000F40dispose_stream\0%\0async function(stream,isWhole,isExpected){const own=stream.destroyed?undefined:isWhole?null:%abort_error();if(!stream.destroyed)stream.destroy(own);await new Promise((resolve,reject)=>%when_finished(stream,{},(error)=>(error&&!isExpected(error,own)?reject(error):resolve())),);}\000\
"};
}

#pragma once

// Written by tools/embed/run from js/library/node/arguments.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const engine::library_rule* node_arguments_rules[] = {&rules::exact_streams};
inline constexpr library_file node_arguments{14960088, 11, true, nullptr, node_arguments_rules,
"N30d:0000000000000000^10Q00000?10\
000100@00parseArgs\0node:util\0%parse_arguments\000\
600100:00\0node:util\0parseArgs \000\
060000G10bad_argument\0%\0function(code){return %node_error(TypeError,`ERR_PARSE_ARGS_${code}`,%unknown_text());}\000\
060000n60next_option\0%\0function(words,options){const word=words.shift();if(word.startsWith('--')){const at=word.indexOf('=',3);return at<0?[word.slice(2)]:[word.slice(2,at),word.slice(at+1)];}const name=Object.keys(options).find((each)=>options[each].short===word[1])?\?word[1],rest=word.slice(2);if(rest&&options[name]?.type==='string')return[name,rest];if(rest[0]==='-')%refuse('a dash within a group of short options');if(rest)words.unshift(`-${rest}`);return[name];}\000\
060000PD0parse_arguments\0%\0function(config){%refuse_unless(config!==null,'util.parseArgs');const{args=%process.argv.slice(2),options:given,strict=true,allowPositionals,}=%options(config,'util.parseArgs','args','options','strict','allowPositionals');const options={__proto__:null,...given},words=[...args],found={values:{__proto__:null},positionals:[]};const isOption=(word)=>word.length>1&&word[0]==='-';if(!strict||Object.values(options).some(({type})=>type!=='string'&&type!=='boolean'))%refuse('this configuration of util.parseArgs');while(words.length>0){if(words[0]==='--'||!isOption(words[0])){found.positionals.push(...(words[0]==='--'?words.splice(0).slice(1):[words.shift()]));if(found.positionals.length>0&&!allowPositionals)throw %bad_argument('UNEXPECTED_POSITIONAL');continue;}const[name,joined]=%next_option(words,options);if(!options[name])throw %bad_argument('UNKNOWN_OPTION');const{type,multiple}=options[name];const isFaulty=type==='boolean'?joined!==undefined:joined===undefined&&(words.length===0||isOption(words[0]));if(isFaulty)throw %bad_argument('INVALID_OPTION_VALUE');const value=type==='boolean'||(joined?\?words.shift());found.values[name]=multiple?[...(found.values[name]?\?[]),value]:value;}for(const name in options)if(options[name].default!==undefined)found.values[name]?\?=options[name].default;return found;}\000\
"};
}

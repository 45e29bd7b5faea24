#pragma once

// Written by tools/embed/run from js/library/language/data_view.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr library_file language_data_view{9275875, 71, false, nullptr, nullptr,
"]k0h@0Tb00000002E0P^0I:10000000000000000006<0M<0hj0000000000000K\\0GX0_h0000ZC0000000000000000000000000000000000ET0IL0000000LZ0HV0\\f0H01000000000GP0KH0HR08?0>B0Ud0V11000000O`0LJ0000J40000\\=0k30000000000E30LN0PF0:61\
560000800DataView\0globalThis\0DataView\000\
600000900\0globalThis\0DataView \000\
060000F70()\0DataView\0function(buffer,offset=0,length){'makes its own object';if(!new.target)throw %engine_error('TypeError',\"Constructor DataView requires 'new'\");if(buffer?.%bytes===undefined)throw %engine_error('TypeError','First argument to DataView constructor must be an ArrayBuffer');const window=%new_view(buffer,%number_type('Uint',1),offset,length),made=%instance_for(new.target,DataView.prototype);made.%window=%new_view(buffer,window.type,window.offset,window.count);return made;}\000\
600000300\0DataView\0() \000\
260000[00buffer\0DataView.prototype\0function(){return %window_of(this).buffer;}\000\
260000d00byteLength\0DataView.prototype\0function(){return %usable_length(%window_of(this));}\000\
260000810byteOffset\0DataView.prototype\0function(){%usable_length(%window_of(this));return this.%window.offset;}\000\
060000a00getInt8\0DataView.prototype\0function(at){return %read_view(this,'Int',1,at);}\000\
060000g00setInt8\0DataView.prototype\0function(at,value){%write_view(this,'Int',1,at,value);}\000\
060000b00getUint8\0DataView.prototype\0function(at){return %read_view(this,'Uint',1,at);}\000\
060000h00setUint8\0DataView.prototype\0function(at,value){%write_view(this,'Uint',1,at,value);}\000\
060000E10getInt16\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Int',2,at,isLittleEndian);}\000\
060000K10setInt16\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Int',2,at,value,isLittleEndian);}\000\
060000F10getUint16\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Uint',2,at,isLittleEndian);}\000\
060000L10setUint16\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Uint',2,at,value,isLittleEndian);}\000\
060000E10getInt32\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Int',4,at,isLittleEndian);}\000\
060000K10setInt32\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Int',4,at,value,isLittleEndian);}\000\
060000F10getUint32\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Uint',4,at,isLittleEndian);}\000\
060000L10setUint32\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Uint',4,at,value,isLittleEndian);}\000\
040000G10getFloat16\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Float',2,at,isLittleEndian);}\000\
040000M10setFloat16\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Float',2,at,value,isLittleEndian);}\000\
060000G10getFloat32\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Float',4,at,isLittleEndian);}\000\
060000M10setFloat32\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Float',4,at,value,isLittleEndian);}\000\
060000G10getFloat64\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'Float',8,at,isLittleEndian);}\000\
060000M10setFloat64\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'Float',8,at,value,isLittleEndian);}\000\
060000H10getBigInt64\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'BigInt',8,at,isLittleEndian);}\000\
060000N10setBigInt64\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'BigInt',8,at,value,isLittleEndian);}\000\
060000I10getBigUint64\0DataView.prototype\0function(at,isLittleEndian=false){return %read_view(this,'BigUint',8,at,isLittleEndian);}\000\
060000O10setBigUint64\0DataView.prototype\0function(at,value,isLittleEndian=false){%write_view(this,'BigUint',8,at,value,isLittleEndian);}\000\
060000:00@@toStringTag\0DataView.prototype\0'DataView'\000\
600000=40\0DataView.prototype\0buffer byteLength byteOffset getInt8 setInt8 getUint8 setUint8 getInt16 setInt16 getUint16 setUint16 getInt32 setInt32 getUint32 setUint32 getFloat16 setFloat16 getFloat32 setFloat32 getFloat64 setFloat64 getBigInt64 setBigInt64 getBigUint64 setBigUint64 @@toStringTag \000\
060000h00window_of\0%\0function(view){return view?.%window?\?%wrong_receiver();}\000\
060000<40byte_places\0%\0function(window,size,at,isLittleEndian){if(at+size>%usable_length(window))throw %engine_error('RangeError','Offset is outside the bounds of the DataView');const places=[];for(let i=0;i<size;i++)%push(places,window.offset+at+(isLittleEndian?i:size-1-i));return places;}\000\
060000i30read_view\0%\0function(view,form,size,at,isLittleEndian){const window=%window_of(view),bytes=[];for(const place of %byte_places(window,size,%to_index(at),isLittleEndian))%push(bytes,window.buffer.%bytes[place]);return %load_item(bytes,0,%number_type(form,size));}\000\
060000_40write_view\0%\0function(view,form,size,at,value,isLittleEndian){const window=%window_of(view),type=%number_type(form,size),bytes=[];at=%to_index(at);%store_item(bytes,0,type,%to_item(type,value));const places=%byte_places(window,size,at,isLittleEndian);for(let i=0;i<size;i++)window.buffer.%bytes[places[i]]=bytes[i];}\000\
"};
}

#pragma once

// Written by tests/js/names/dump.mjs from real hosts; do not edit.
// clang-format off
namespace tickwise::javascript::names {

inline constexpr int dumped_majors[] = {10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24, 25, 26};

/// Owners and entries are sorted. An entry is " name=hosts": ranges of Node majors or n for all, c for Chromium,
/// f for Firefox. "!name" lists those on which it cannot be assigned, and "#name" those on which it cannot be deleted.
struct owner_table {
  const char* owner;
  bool is_in_the_language;
  int length;
  const char* entries;
};

inline constexpr owner_table owners[] = {
    {"AbortController", false, 114,
     " !length=15-26cf !name=15-26cf !prototype=15-26cf #prototype=15-26cf length=15-26cf name=15-26cf"
     " prototype=15-26cf"},
    {"AbortController.prototype", false, 87,
     " !signal=15-26cf @@toStringTag=15-26cf abort=15-26cf constructor=15-26cf signal=15-26cf"},
    {"AbortSignal", false, 156,
     " !length=15-26cf !name=15-26cf !prototype=15-26cf #prototype=15-26cf abort=15-26cf any=18-26cf"
     " length=15-26cf name=15-26cf prototype=15-26cf timeout=16-26cf"},
    {"AbortSignal.prototype", false, 227,
     " !aborted=15-26cf !reason=16-26cf @@toStringTag=15-26cf aborted=15-26cf addEventListener=15-26cf"
     " constructor=15-26cf dispatchEvent=15-26cf onabort=15-26cf reason=16-26cf"
     " removeEventListener=15-26cf throwIfAborted=16-26cf when=c"},
    {"Agent", false, 573,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n #prototype=n EventEmitter=12-26"
     " EventEmitterAsyncResource=16-26 addAbortListener=18-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 defaultMaxListeners=12-26 defaultMaxSockets=n errorMonitor=12-26"
     " getEventListeners=14-26 getMaxListeners=18-26 init=12-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " prototype=n setMaxListeners=14-26 super_=10-11 usingDomains=12-26"},
    {"Agent.prototype", false, 630,
     " _events=n _eventsCount=n _maxListeners=n addListener=n addRequest=n"
     " agentKeepAliveTimeoutBuffer=22-26 constructor=n createConnection=n createSocket=n defaultPort=n"
     " destroy=n domain=n emit=n eventNames=n freeSockets=n getMaxListeners=n getName=n keepAlive=n"
     " keepAliveMsecs=n keepSocketAlive=n listenerCount=n listeners=n maxFreeSockets=n maxSockets=n"
     " maxTotalSockets=12-12,14-26 off=n on=n once=n options=n prependListener=n prependOnceListener=n"
     " protocol=n rawListeners=n removeAllListeners=n removeListener=n removeSocket=n requests=n"
     " reuseSocket=n scheduling=12-12,14-26 setMaxListeners=n sockets=n totalSocketCount=12-12,14-26"},
    {"AggregateError", true, 136,
     " captureStackTrace=15-26cf isError=24-26cf length=15-26cf name=15-26cf prepareStackTrace=20-26"
     " prototype=15-26cf stackTraceLimit=15-26cf"},
    {"AggregateError.prototype", true, 74,
     " constructor=15-26cf message=15-26cf name=15-26cf stack=f toString=15-26cf"},
    {"Array", true, 94,
     " @@species=ncf from=ncf fromAsync=22-26cf isArray=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Array.prototype", true, 536,
     " @@iterator=ncf @@unscopables=ncf at=16-26cf concat=ncf constructor=ncf copyWithin=ncf entries=ncf"
     " every=ncf fill=ncf filter=ncf find=ncf findIndex=ncf findLast=18-26cf findLastIndex=18-26cf"
     " flat=11-26cf flatMap=11-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf keys=ncf lastIndexOf=ncf"
     " length=ncf map=ncf pop=ncf push=ncf reduce=ncf reduceRight=ncf reverse=ncf shift=ncf slice=ncf"
     " some=ncf sort=ncf splice=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toSpliced=20-26cf toString=ncf unshift=ncf values=ncf with=20-26cf"},
    {"ArrayBuffer", true, 59,
     " @@species=ncf isView=ncf length=ncf name=ncf prototype=ncf"},
    {"ArrayBuffer.prototype", true, 178,
     " @@toStringTag=ncf byteLength=ncf constructor=ncf detached=22-26cf maxByteLength=20-26cf"
     " resizable=20-26cf resize=20-26cf slice=ncf transfer=22-26cf transferToFixedLength=22-26cf"},
    {"ArrayIterator.prototype", true, 254,
     " @@dispose=24-26cf @@iterator=ncf @@toStringTag=ncf constructor=22-26cf drop=22-26cf every=22-26cf"
     " filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c map=22-26cf next=ncf"
     " reduce=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"AsyncDisposableStack", true, 46,
     " length=24-26cf name=24-26cf prototype=24-26cf"},
    {"AsyncDisposableStack.prototype", true, 156,
     " @@asyncDispose=24-26cf @@toStringTag=24-26cf adopt=24-26cf constructor=24-26cf defer=24-26cf"
     " disposeAsync=24-26cf disposed=24-26cf move=24-26cf use=24-26cf"},
    {"AsyncFunction", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"AsyncFunction.prototype", true, 34,
     " @@toStringTag=ncf constructor=ncf"},
    {"AsyncGenerator.prototype", true, 111,
     " @@asyncDispose=24-26cf @@asyncIterator=ncf @@toStringTag=ncf constructor=11-26cf next=ncf"
     " return=ncf throw=ncf"},
    {"AsyncGeneratorFunction", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"AsyncGeneratorFunction.prototype", true, 48,
     " @@toStringTag=ncf constructor=ncf prototype=ncf"},
    {"AsyncIterator.prototype", true, 43,
     " @@asyncDispose=24-26cf @@asyncIterator=ncf"},
    {"AsyncLocalStorage", false, 126,
     " !length=12-26 !name=12-26 !prototype=12-26 #prototype=12-26 bind=18-26 length=12-26 name=12-26"
     " prototype=12-26 snapshot=18-26"},
    {"AsyncLocalStorage.prototype", false, 207,
     " !name=24-26 _enable=12-12,14-22 _propagate=12-22 constructor=12-26 disable=12-26 enterWith=12-26"
     " exit=12-26 exitSyncAndReturn=13-13 getStore=12-26 name=24-26 run=12-26 runSyncAndReturn=13-13"
     " withScope=26-26"},
    {"AsyncResource", false, 89,
     " !length=n !name=n !prototype=n #prototype=n bind=12-12,14-26 length=n name=n prototype=n"},
    {"AsyncResource.prototype", false, 123,
     " asyncId=n bind=12-12,14-26 constructor=n emitAfter=10-11 emitBefore=10-11 emitDestroy=n"
     " runInAsyncScope=n triggerAsyncId=n"},
    {"BigInt", true, 57,
     " asIntN=ncf asUintN=ncf length=ncf name=ncf prototype=ncf"},
    {"BigInt.prototype", true, 78,
     " @@toStringTag=ncf constructor=ncf toLocaleString=ncf toString=ncf valueOf=ncf"},
    {"BigInt64Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"BigInt64Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"BigUint64Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"BigUint64Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Boolean", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"Boolean.prototype", true, 41,
     " constructor=ncf toString=ncf valueOf=ncf"},
    {"Buffer", false, 282,
     " !BYTES_PER_ELEMENT=n !length=n !name=n #prototype=n @@species=n BYTES_PER_ELEMENT=n alloc=n"
     " allocUnsafe=n allocUnsafeSlow=n byteLength=n compare=n concat=n copyBytesFrom=18-26 from=n"
     " fromBase64=25-26 fromHex=25-26 isBuffer=n isEncoding=n length=n name=n of=n poolSize=n prototype=n"},
    {"Buffer.prototype", false, 2096,
     " !BYTES_PER_ELEMENT=n !buffer=n !byteLength=n !byteOffset=n !length=n !offset=n !parent=n #offset=n"
     " #parent=n 0=n @@iterator=n @@toStringTag=n BYTES_PER_ELEMENT=n asciiSlice=n asciiWrite=n at=16-26"
     " base64Slice=n base64Write=n base64urlSlice=14-26 base64urlWrite=14-26 buffer=n byteLength=n"
     " byteOffset=n compare=n constructor=n copy=n copyWithin=n entries=n equals=n every=n fill=n filter=n"
     " find=n findIndex=n findLast=18-26 findLastIndex=18-26 forEach=n hexSlice=n hexWrite=n includes=n"
     " indexOf=n inspect=n join=n keys=n lastIndexOf=n latin1Slice=n latin1Write=n length=n map=n offset=n"
     " parent=n readBigInt64BE=10-10,12-26 readBigInt64LE=10-10,12-26 readBigUInt64BE=10-10,12-26"
     " readBigUInt64LE=10-10,12-26 readBigUint64BE=12-12,14-26 readBigUint64LE=12-12,14-26 readDoubleBE=n"
     " readDoubleLE=n readFloatBE=n readFloatLE=n readInt16BE=n readInt16LE=n readInt32BE=n readInt32LE=n"
     " readInt8=n readIntBE=n readIntLE=n readUInt16BE=n readUInt16LE=n readUInt32BE=n readUInt32LE=n"
     " readUInt8=n readUIntBE=n readUIntLE=n readUint16BE=12-12,14-26 readUint16LE=12-12,14-26"
     " readUint32BE=12-12,14-26 readUint32LE=12-12,14-26 readUint8=12-12,14-26 readUintBE=12-12,14-26"
     " readUintLE=12-12,14-26 reduce=n reduceRight=n reverse=n set=n setFromBase64=25-26 setFromHex=25-26"
     " slice=n some=n sort=n subarray=n swap16=n swap32=n swap64=n toBase64=25-26 toHex=25-26 toJSON=n"
     " toLocaleString=n toReversed=20-26 toSorted=20-26 toString=n ucs2Slice=n ucs2Write=n utf8Slice=n"
     " utf8Write=n values=n with=20-26 write=n writeBigInt64BE=10-10,12-26 writeBigInt64LE=10-10,12-26"
     " writeBigUInt64BE=10-10,12-26 writeBigUInt64LE=10-10,12-26 writeBigUint64BE=12-12,14-26"
     " writeBigUint64LE=12-12,14-26 writeDoubleBE=n writeDoubleLE=n writeFloatBE=n writeFloatLE=n"
     " writeInt16BE=n writeInt16LE=n writeInt32BE=n writeInt32LE=n writeInt8=n writeIntBE=n writeIntLE=n"
     " writeUInt16BE=n writeUInt16LE=n writeUInt32BE=n writeUInt32LE=n writeUInt8=n writeUIntBE=n"
     " writeUIntLE=n writeUint16BE=12-12,14-26 writeUint16LE=12-12,14-26 writeUint32BE=12-12,14-26"
     " writeUint32LE=12-12,14-26 writeUint8=12-12,14-26 writeUintBE=12-12,14-26 writeUintLE=12-12,14-26"},
    {"CSSStyleDeclaration.prototype", false, 26771,
     " !length=cf !parentRule=cf -moz-animation=f -moz-animation-delay=f -moz-animation-direction=f"
     " -moz-animation-duration=f -moz-animation-fill-mode=f -moz-animation-iteration-count=f"
     " -moz-animation-name=f -moz-animation-play-state=f -moz-animation-timing-function=f"
     " -moz-backface-visibility=f -moz-border-end=f -moz-border-end-color=f -moz-border-end-style=f"
     " -moz-border-end-width=f -moz-border-image=f -moz-border-start=f -moz-border-start-color=f"
     " -moz-border-start-style=f -moz-border-start-width=f -moz-box-align=f -moz-box-direction=f"
     " -moz-box-flex=f -moz-box-ordinal-group=f -moz-box-orient=f -moz-box-pack=f -moz-box-sizing=f"
     " -moz-float-edge=f -moz-font-feature-settings=f -moz-font-language-override=f"
     " -moz-force-broken-image-icon=f -moz-hyphens=f -moz-margin-end=f -moz-margin-start=f -moz-orient=f"
     " -moz-padding-end=f -moz-padding-start=f -moz-perspective=f -moz-perspective-origin=f"
     " -moz-tab-size=f -moz-text-size-adjust=f -moz-transform=f -moz-transform-origin=f"
     " -moz-transform-style=f -moz-transition=f -moz-transition-delay=f -moz-transition-duration=f"
     " -moz-transition-property=f -moz-transition-timing-function=f -moz-user-select=f"
     " -webkit-align-content=f -webkit-align-items=f -webkit-align-self=f -webkit-animation=f"
     " -webkit-animation-delay=f -webkit-animation-direction=f -webkit-animation-duration=f"
     " -webkit-animation-fill-mode=f -webkit-animation-iteration-count=f -webkit-animation-name=f"
     " -webkit-animation-play-state=f -webkit-animation-timing-function=f -webkit-appearance=f"
     " -webkit-backface-visibility=f -webkit-background-clip=f -webkit-background-origin=f"
     " -webkit-background-size=f -webkit-border-bottom-left-radius=f -webkit-border-bottom-right-radius=f"
     " -webkit-border-image=f -webkit-border-radius=f -webkit-border-top-left-radius=f"
     " -webkit-border-top-right-radius=f -webkit-box-align=f -webkit-box-direction=f -webkit-box-flex=f"
     " -webkit-box-ordinal-group=f -webkit-box-orient=f -webkit-box-pack=f -webkit-box-shadow=f"
     " -webkit-box-sizing=f -webkit-clip-path=f -webkit-filter=f -webkit-flex=f -webkit-flex-basis=f"
     " -webkit-flex-direction=f -webkit-flex-flow=f -webkit-flex-grow=f -webkit-flex-shrink=f"
     " -webkit-flex-wrap=f -webkit-font-feature-settings=f -webkit-justify-content=f -webkit-line-clamp=f"
     " -webkit-mask=f -webkit-mask-clip=f -webkit-mask-composite=f -webkit-mask-image=f"
     " -webkit-mask-origin=f -webkit-mask-position=f -webkit-mask-position-x=f -webkit-mask-position-y=f"
     " -webkit-mask-repeat=f -webkit-mask-size=f -webkit-order=f -webkit-perspective=f"
     " -webkit-perspective-origin=f -webkit-text-fill-color=f -webkit-text-security=f"
     " -webkit-text-size-adjust=f -webkit-text-stroke=f -webkit-text-stroke-color=f"
     " -webkit-text-stroke-width=f -webkit-transform=f -webkit-transform-origin=f"
     " -webkit-transform-style=f -webkit-transition=f -webkit-transition-delay=f"
     " -webkit-transition-duration=f -webkit-transition-property=f -webkit-transition-timing-function=f"
     " -webkit-user-select=f 0=cf @@iterator=cf @@toStringTag=cf MozAnimation=f MozAnimationDelay=f"
     " MozAnimationDirection=f MozAnimationDuration=f MozAnimationFillMode=f MozAnimationIterationCount=f"
     " MozAnimationName=f MozAnimationPlayState=f MozAnimationTimingFunction=f MozBackfaceVisibility=f"
     " MozBorderEnd=f MozBorderEndColor=f MozBorderEndStyle=f MozBorderEndWidth=f MozBorderImage=f"
     " MozBorderStart=f MozBorderStartColor=f MozBorderStartStyle=f MozBorderStartWidth=f MozBoxAlign=f"
     " MozBoxDirection=f MozBoxFlex=f MozBoxOrdinalGroup=f MozBoxOrient=f MozBoxPack=f MozBoxSizing=f"
     " MozFloatEdge=f MozFontFeatureSettings=f MozFontLanguageOverride=f MozForceBrokenImageIcon=f"
     " MozHyphens=f MozMarginEnd=f MozMarginStart=f MozOrient=f MozPaddingEnd=f MozPaddingStart=f"
     " MozPerspective=f MozPerspectiveOrigin=f MozTabSize=f MozTextSizeAdjust=f MozTransform=f"
     " MozTransformOrigin=f MozTransformStyle=f MozTransition=f MozTransitionDelay=f"
     " MozTransitionDuration=f MozTransitionProperty=f MozTransitionTimingFunction=f MozUserSelect=f"
     " WebkitAlignContent=f WebkitAlignItems=f WebkitAlignSelf=f WebkitAnimation=f WebkitAnimationDelay=f"
     " WebkitAnimationDirection=f WebkitAnimationDuration=f WebkitAnimationFillMode=f"
     " WebkitAnimationIterationCount=f WebkitAnimationName=f WebkitAnimationPlayState=f"
     " WebkitAnimationTimingFunction=f WebkitAppearance=f WebkitBackfaceVisibility=f"
     " WebkitBackgroundClip=f WebkitBackgroundOrigin=f WebkitBackgroundSize=f"
     " WebkitBorderBottomLeftRadius=f WebkitBorderBottomRightRadius=f WebkitBorderImage=f"
     " WebkitBorderRadius=f WebkitBorderTopLeftRadius=f WebkitBorderTopRightRadius=f WebkitBoxAlign=f"
     " WebkitBoxDirection=f WebkitBoxFlex=f WebkitBoxOrdinalGroup=f WebkitBoxOrient=f WebkitBoxPack=f"
     " WebkitBoxShadow=f WebkitBoxSizing=f WebkitClipPath=f WebkitFilter=f WebkitFlex=f WebkitFlexBasis=f"
     " WebkitFlexDirection=f WebkitFlexFlow=f WebkitFlexGrow=f WebkitFlexShrink=f WebkitFlexWrap=f"
     " WebkitFontFeatureSettings=f WebkitJustifyContent=f WebkitLineClamp=f WebkitMask=f WebkitMaskClip=f"
     " WebkitMaskComposite=f WebkitMaskImage=f WebkitMaskOrigin=f WebkitMaskPosition=f"
     " WebkitMaskPositionX=f WebkitMaskPositionY=f WebkitMaskRepeat=f WebkitMaskSize=f WebkitOrder=f"
     " WebkitPerspective=f WebkitPerspectiveOrigin=f WebkitTextFillColor=f WebkitTextSecurity=f"
     " WebkitTextSizeAdjust=f WebkitTextStroke=f WebkitTextStrokeColor=f WebkitTextStrokeWidth=f"
     " WebkitTransform=f WebkitTransformOrigin=f WebkitTransformStyle=f WebkitTransition=f"
     " WebkitTransitionDelay=f WebkitTransitionDuration=f WebkitTransitionProperty=f"
     " WebkitTransitionTimingFunction=f WebkitUserSelect=f accent-color=f accentColor=cf additiveSymbols=c"
     " align-content=f align-items=f align-self=f alignContent=cf alignItems=cf alignSelf=cf"
     " alignment-baseline=f alignmentBaseline=cf all=cf anchor-name=f anchor-scope=f anchorName=cf"
     " anchorScope=cf animation=cf animation-composition=f animation-delay=f animation-direction=f"
     " animation-duration=f animation-fill-mode=f animation-iteration-count=f animation-name=f"
     " animation-play-state=f animation-timing-function=f animationComposition=cf animationDelay=cf"
     " animationDirection=cf animationDuration=cf animationFillMode=cf animationIterationCount=cf"
     " animationName=cf animationPlayState=cf animationRange=c animationRangeEnd=c animationRangeStart=c"
     " animationTimeline=c animationTimingFunction=cf animationTrigger=c appRegion=c appearance=cf"
     " ascentOverride=c aspect-ratio=f aspectRatio=cf backdrop-filter=f backdropFilter=cf"
     " backface-visibility=f backfaceVisibility=cf background=cf background-attachment=f"
     " background-blend-mode=f background-clip=f background-color=f background-image=f background-origin=f"
     " background-position=f background-position-x=f background-position-y=f background-repeat=f"
     " background-size=f backgroundAttachment=cf backgroundBlendMode=cf backgroundClip=cf"
     " backgroundColor=cf backgroundImage=cf backgroundOrigin=cf backgroundPosition=cf"
     " backgroundPositionX=cf backgroundPositionY=cf backgroundRepeat=cf backgroundSize=cf basePalette=c"
     " baseline-shift=f baseline-source=f baselineShift=cf baselineSource=cf block-size=f blockSize=cf"
     " border=cf border-block=f border-block-color=f border-block-end=f border-block-end-color=f"
     " border-block-end-style=f border-block-end-width=f border-block-start=f border-block-start-color=f"
     " border-block-start-style=f border-block-start-width=f border-block-style=f border-block-width=f"
     " border-bottom=f border-bottom-color=f border-bottom-left-radius=f border-bottom-right-radius=f"
     " border-bottom-style=f border-bottom-width=f border-collapse=f border-color=f"
     " border-end-end-radius=f border-end-start-radius=f border-image=f border-image-outset=f"
     " border-image-repeat=f border-image-slice=f border-image-source=f border-image-width=f"
     " border-inline=f border-inline-color=f border-inline-end=f border-inline-end-color=f"
     " border-inline-end-style=f border-inline-end-width=f border-inline-start=f"
     " border-inline-start-color=f border-inline-start-style=f border-inline-start-width=f"
     " border-inline-style=f border-inline-width=f border-left=f border-left-color=f border-left-style=f"
     " border-left-width=f border-radius=f border-right=f border-right-color=f border-right-style=f"
     " border-right-width=f border-spacing=f border-start-end-radius=f border-start-start-radius=f"
     " border-style=f border-top=f border-top-color=f border-top-left-radius=f border-top-right-radius=f"
     " border-top-style=f border-top-width=f border-width=f borderBlock=cf borderBlockColor=cf"
     " borderBlockEnd=cf borderBlockEndColor=cf borderBlockEndStyle=cf borderBlockEndWidth=cf"
     " borderBlockStart=cf borderBlockStartColor=cf borderBlockStartStyle=cf borderBlockStartWidth=cf"
     " borderBlockStyle=cf borderBlockWidth=cf borderBottom=cf borderBottomColor=cf"
     " borderBottomLeftRadius=cf borderBottomRightRadius=cf borderBottomStyle=cf borderBottomWidth=cf"
     " borderCollapse=cf borderColor=cf borderEndEndRadius=cf borderEndStartRadius=cf borderImage=cf"
     " borderImageOutset=cf borderImageRepeat=cf borderImageSlice=cf borderImageSource=cf"
     " borderImageWidth=cf borderInline=cf borderInlineColor=cf borderInlineEnd=cf borderInlineEndColor=cf"
     " borderInlineEndStyle=cf borderInlineEndWidth=cf borderInlineStart=cf borderInlineStartColor=cf"
     " borderInlineStartStyle=cf borderInlineStartWidth=cf borderInlineStyle=cf borderInlineWidth=cf"
     " borderLeft=cf borderLeftColor=cf borderLeftStyle=cf borderLeftWidth=cf borderRadius=cf"
     " borderRight=cf borderRightColor=cf borderRightStyle=cf borderRightWidth=cf borderShape=c"
     " borderSpacing=cf borderStartEndRadius=cf borderStartStartRadius=cf borderStyle=cf borderTop=cf"
     " borderTopColor=cf borderTopLeftRadius=cf borderTopRightRadius=cf borderTopStyle=cf"
     " borderTopWidth=cf borderWidth=cf bottom=cf box-decoration-break=f box-shadow=f box-sizing=f"
     " boxDecorationBreak=cf boxShadow=cf boxSizing=cf break-after=f break-before=f break-inside=f"
     " breakAfter=cf breakBefore=cf breakInside=cf bufferedRendering=c caption-side=f captionSide=cf"
     " caret-color=f caretAnimation=c caretColor=cf caretShape=c clear=cf clip=cf clip-path=f clip-rule=f"
     " clipPath=cf clipRule=cf color=cf color-adjust=f color-interpolation=f color-interpolation-filters=f"
     " color-scheme=f colorAdjust=f colorInterpolation=cf colorInterpolationFilters=cf colorRendering=c"
     " colorScheme=cf column-count=f column-fill=f column-gap=f column-rule=f column-rule-color=f"
     " column-rule-style=f column-rule-width=f column-span=f column-width=f columnCount=cf columnFill=cf"
     " columnGap=cf columnHeight=c columnRule=cf columnRuleBreak=c columnRuleColor=cf columnRuleInset=c"
     " columnRuleInsetCap=c columnRuleInsetCapEnd=c columnRuleInsetCapStart=c columnRuleInsetEnd=c"
     " columnRuleInsetJunction=c columnRuleInsetJunctionEnd=c columnRuleInsetJunctionStart=c"
     " columnRuleInsetStart=c columnRuleStyle=cf columnRuleVisibilityItems=c columnRuleWidth=cf"
     " columnSpan=cf columnWidth=cf columnWrap=c columns=cf constructor=cf contain=cf"
     " contain-intrinsic-block-size=f contain-intrinsic-height=f contain-intrinsic-inline-size=f"
     " contain-intrinsic-size=f contain-intrinsic-width=f containIntrinsicBlockSize=cf"
     " containIntrinsicHeight=cf containIntrinsicInlineSize=cf containIntrinsicSize=cf"
     " containIntrinsicWidth=cf container=cf container-name=f container-type=f containerName=cf"
     " containerType=cf content=cf content-visibility=f contentVisibility=cf cornerBlockEndShape=c"
     " cornerBlockStartShape=c cornerBottomLeftShape=c cornerBottomRightShape=c cornerBottomShape=c"
     " cornerEndEndShape=c cornerEndStartShape=c cornerInlineEndShape=c cornerInlineStartShape=c"
     " cornerLeftShape=c cornerRightShape=c cornerShape=c cornerStartEndShape=c cornerStartStartShape=c"
     " cornerTopLeftShape=c cornerTopRightShape=c cornerTopShape=c counter-increment=f counter-reset=f"
     " counter-set=f counterIncrement=cf counterReset=cf counterSet=cf cssFloat=cf cssText=cf cursor=cf"
     " cx=cf cy=cf d=cf descentOverride=c direction=cf display=cf dominant-baseline=f dominantBaseline=cf"
     " dynamicRangeLimit=c empty-cells=f emptyCells=cf epubCaptionSide=c epubTextCombine=c"
     " epubTextEmphasis=c epubTextEmphasisColor=c epubTextEmphasisStyle=c epubTextOrientation=c"
     " epubTextTransform=c epubWordBreak=c epubWritingMode=c fallback=c field-sizing=f fieldSizing=cf"
     " fill=cf fill-opacity=f fill-rule=f fillOpacity=cf fillRule=cf filter=cf flex=cf flex-basis=f"
     " flex-direction=f flex-flow=f flex-grow=f flex-shrink=f flex-wrap=f flexBasis=cf flexDirection=cf"
     " flexFlow=cf flexGrow=cf flexLineCount=c flexShrink=cf flexWrap=cf float=cf flood-color=f"
     " flood-opacity=f floodColor=cf floodOpacity=cf font=cf font-family=f font-feature-settings=f"
     " font-kerning=f font-language-override=f font-optical-sizing=f font-palette=f font-size=f"
     " font-size-adjust=f font-stretch=f font-style=f font-synthesis=f font-synthesis-position=f"
     " font-synthesis-small-caps=f font-synthesis-style=f font-synthesis-weight=f font-variant=f"
     " font-variant-alternates=f font-variant-caps=f font-variant-east-asian=f font-variant-emoji=f"
     " font-variant-ligatures=f font-variant-numeric=f font-variant-position=f font-variation-settings=f"
     " font-weight=f fontDisplay=c fontFamily=cf fontFeatureSettings=cf fontKerning=cf"
     " fontLanguageOverride=cf fontOpticalSizing=cf fontPalette=cf fontSize=cf fontSizeAdjust=cf"
     " fontStretch=cf fontStyle=cf fontSynthesis=cf fontSynthesisPosition=f fontSynthesisSmallCaps=cf"
     " fontSynthesisStyle=cf fontSynthesisWeight=cf fontVariant=cf fontVariantAlternates=cf"
     " fontVariantCaps=cf fontVariantEastAsian=cf fontVariantEmoji=cf fontVariantLigatures=cf"
     " fontVariantNumeric=cf fontVariantPosition=cf fontVariationSettings=cf fontWeight=cf"
     " forced-color-adjust=f forcedColorAdjust=cf frameSizing=c gap=cf getPropertyPriority=cf"
     " getPropertyValue=cf grid=cf grid-area=f grid-auto-columns=f grid-auto-flow=f grid-auto-rows=f"
     " grid-column=f grid-column-end=f grid-column-gap=f grid-column-start=f grid-gap=f grid-row=f"
     " grid-row-end=f grid-row-gap=f grid-row-start=f grid-template=f grid-template-areas=f"
     " grid-template-columns=f grid-template-rows=f gridArea=cf gridAutoColumns=cf gridAutoFlow=cf"
     " gridAutoRows=cf gridColumn=cf gridColumnEnd=cf gridColumnGap=cf gridColumnStart=cf gridGap=cf"
     " gridRow=cf gridRowEnd=cf gridRowGap=cf gridRowStart=cf gridTemplate=cf gridTemplateAreas=cf"
     " gridTemplateColumns=cf gridTemplateRows=cf height=cf hyphenate-character=f hyphenate-limit-chars=f"
     " hyphenateCharacter=cf hyphenateLimitChars=cf hyphens=cf image-orientation=f image-rendering=f"
     " imageOrientation=cf imageRendering=cf ime-mode=f imeMode=f inherits=c initialLetter=c"
     " initialValue=c inline-size=f inlineSize=cf inset=cf inset-block=f inset-block-end=f"
     " inset-block-start=f inset-inline=f inset-inline-end=f inset-inline-start=f insetBlock=cf"
     " insetBlockEnd=cf insetBlockStart=cf insetInline=cf insetInlineEnd=cf insetInlineStart=cf"
     " interactivity=c interestDelay=c interestDelayEnd=c interestDelayStart=c interpolateSize=c"
     " isolation=cf item=cf justify-content=f justify-items=f justify-self=f justifyContent=cf"
     " justifyItems=cf justifySelf=cf left=cf length=cf letter-spacing=f letterSpacing=cf lighting-color=f"
     " lightingColor=cf line-break=f line-height=f lineBreak=cf lineGapOverride=c lineHeight=cf"
     " list-style=f list-style-image=f list-style-position=f list-style-type=f listStyle=cf"
     " listStyleImage=cf listStylePosition=cf listStyleType=cf margin=cf margin-block=f margin-block-end=f"
     " margin-block-start=f margin-bottom=f margin-inline=f margin-inline-end=f margin-inline-start=f"
     " margin-left=f margin-right=f margin-top=f marginBlock=cf marginBlockEnd=cf marginBlockStart=cf"
     " marginBottom=cf marginInline=cf marginInlineEnd=cf marginInlineStart=cf marginLeft=cf"
     " marginRight=cf marginTop=cf marginTrim=c marker=cf marker-end=f marker-mid=f marker-start=f"
     " markerEnd=cf markerMid=cf markerStart=cf mask=cf mask-clip=f mask-composite=f mask-image=f"
     " mask-mode=f mask-origin=f mask-position=f mask-position-x=f mask-position-y=f mask-repeat=f"
     " mask-size=f mask-type=f maskClip=cf maskComposite=cf maskImage=cf maskMode=cf maskOrigin=cf"
     " maskPosition=cf maskPositionX=f maskPositionY=f maskRepeat=cf maskSize=cf maskType=cf math-depth=f"
     " math-shift=f math-style=f mathDepth=cf mathShift=cf mathStyle=cf max-block-size=f max-height=f"
     " max-inline-size=f max-width=f maxBlockSize=cf maxHeight=cf maxInlineSize=cf maxWidth=cf"
     " min-block-size=f min-height=f min-inline-size=f min-width=f minBlockSize=cf minHeight=cf"
     " minInlineSize=cf minWidth=cf mix-blend-mode=f mixBlendMode=cf navigation=c negative=c object-fit=f"
     " object-position=f objectFit=cf objectPosition=cf objectViewBox=c offset=cf offset-anchor=f"
     " offset-distance=f offset-path=f offset-position=f offset-rotate=f offsetAnchor=cf offsetDistance=cf"
     " offsetPath=cf offsetPosition=cf offsetRotate=cf opacity=cf order=cf orphans=c outline=cf"
     " outline-color=f outline-offset=f outline-style=f outline-width=f outlineColor=cf outlineOffset=cf"
     " outlineStyle=cf outlineWidth=cf overflow=cf overflow-anchor=f overflow-block=f"
     " overflow-clip-margin=f overflow-inline=f overflow-wrap=f overflow-x=f overflow-y=f"
     " overflowAnchor=cf overflowBlock=cf overflowClipMargin=cf overflowInline=cf overflowWrap=cf"
     " overflowX=cf overflowY=cf overlay=c overrideColors=c overscroll-behavior=f"
     " overscroll-behavior-block=f overscroll-behavior-inline=f overscroll-behavior-x=f"
     " overscroll-behavior-y=f overscrollBehavior=cf overscrollBehaviorBlock=cf"
     " overscrollBehaviorInline=cf overscrollBehaviorX=cf overscrollBehaviorY=cf pad=c padding=cf"
     " padding-block=f padding-block-end=f padding-block-start=f padding-bottom=f padding-inline=f"
     " padding-inline-end=f padding-inline-start=f padding-left=f padding-right=f padding-top=f"
     " paddingBlock=cf paddingBlockEnd=cf paddingBlockStart=cf paddingBottom=cf paddingInline=cf"
     " paddingInlineEnd=cf paddingInlineStart=cf paddingLeft=cf paddingRight=cf paddingTop=cf page=cf"
     " page-break-after=f page-break-before=f page-break-inside=f pageBreakAfter=cf pageBreakBefore=cf"
     " pageBreakInside=cf pageMarginSafety=c pageOrientation=c paint-order=f paintOrder=cf parentRule=cf"
     " perspective=cf perspective-origin=f perspectiveOrigin=cf place-content=f place-items=f place-self=f"
     " placeContent=cf placeItems=cf placeSelf=cf pointer-events=f pointerEvents=cf position=cf"
     " position-anchor=f position-area=f position-try=f position-try-fallbacks=f position-try-order=f"
     " position-visibility=f positionAnchor=cf positionArea=cf positionTry=cf positionTryFallbacks=cf"
     " positionTryOrder=cf positionVisibility=cf prefix=c print-color-adjust=f printColorAdjust=cf"
     " quotes=cf r=cf range=c readingFlow=c readingOrder=c removeProperty=cf resize=cf result=c right=cf"
     " rotate=cf row-gap=f rowGap=cf rowRule=c rowRuleBreak=c rowRuleColor=c rowRuleInset=c"
     " rowRuleInsetCap=c rowRuleInsetCapEnd=c rowRuleInsetCapStart=c rowRuleInsetEnd=c"
     " rowRuleInsetJunction=c rowRuleInsetJunctionEnd=c rowRuleInsetJunctionStart=c rowRuleInsetStart=c"
     " rowRuleStyle=c rowRuleVisibilityItems=c rowRuleWidth=c ruby-align=f ruby-position=f rubyAlign=cf"
     " rubyOverhang=c rubyPosition=cf rule=c ruleBreak=c ruleColor=c ruleInset=c ruleInsetCap=c"
     " ruleInsetEnd=c ruleInsetJunction=c ruleInsetStart=c ruleOverlap=c ruleStyle=c ruleVisibilityItems=c"
     " ruleWidth=c rx=cf ry=cf scale=cf scroll-behavior=f scroll-margin=f scroll-margin-block=f"
     " scroll-margin-block-end=f scroll-margin-block-start=f scroll-margin-bottom=f scroll-margin-inline=f"
     " scroll-margin-inline-end=f scroll-margin-inline-start=f scroll-margin-left=f scroll-margin-right=f"
     " scroll-margin-top=f scroll-padding=f scroll-padding-block=f scroll-padding-block-end=f"
     " scroll-padding-block-start=f scroll-padding-bottom=f scroll-padding-inline=f"
     " scroll-padding-inline-end=f scroll-padding-inline-start=f scroll-padding-left=f"
     " scroll-padding-right=f scroll-padding-top=f scroll-snap-align=f scroll-snap-stop=f"
     " scroll-snap-type=f scrollAxisLock=c scrollBehavior=cf scrollInitialTarget=c scrollMargin=cf"
     " scrollMarginBlock=cf scrollMarginBlockEnd=cf scrollMarginBlockStart=cf scrollMarginBottom=cf"
     " scrollMarginInline=cf scrollMarginInlineEnd=cf scrollMarginInlineStart=cf scrollMarginLeft=cf"
     " scrollMarginRight=cf scrollMarginTop=cf scrollMarkerGroup=c scrollPadding=cf scrollPaddingBlock=cf"
     " scrollPaddingBlockEnd=cf scrollPaddingBlockStart=cf scrollPaddingBottom=cf scrollPaddingInline=cf"
     " scrollPaddingInlineEnd=cf scrollPaddingInlineStart=cf scrollPaddingLeft=cf scrollPaddingRight=cf"
     " scrollPaddingTop=cf scrollSnapAlign=cf scrollSnapStop=cf scrollSnapType=cf scrollTargetGroup=c"
     " scrollTimeline=c scrollTimelineAxis=c scrollTimelineName=c scrollbar-color=f scrollbar-gutter=f"
     " scrollbar-width=f scrollbarColor=cf scrollbarGutter=cf scrollbarWidth=cf setProperty=cf"
     " shape-image-threshold=f shape-margin=f shape-outside=f shape-rendering=f shapeImageThreshold=cf"
     " shapeMargin=cf shapeOutside=cf shapeRendering=cf size=c sizeAdjust=c speak=c speakAs=c src=c"
     " stop-color=f stop-opacity=f stopColor=cf stopOpacity=cf stroke=cf stroke-dasharray=f"
     " stroke-dashoffset=f stroke-linecap=f stroke-linejoin=f stroke-miterlimit=f stroke-opacity=f"
     " stroke-width=f strokeDasharray=cf strokeDashoffset=cf strokeLinecap=cf strokeLinejoin=cf"
     " strokeMiterlimit=cf strokeOpacity=cf strokeWidth=cf suffix=c symbols=c syntax=c system=c tab-size=f"
     " tabSize=cf table-layout=f tableLayout=cf text-align=f text-align-last=f text-anchor=f"
     " text-autospace=f text-combine-upright=f text-decoration=f text-decoration-color=f"
     " text-decoration-inset=f text-decoration-line=f text-decoration-skip-ink=f text-decoration-style=f"
     " text-decoration-thickness=f text-emphasis=f text-emphasis-color=f text-emphasis-position=f"
     " text-emphasis-style=f text-indent=f text-justify=f text-orientation=f text-overflow=f"
     " text-rendering=f text-shadow=f text-transform=f text-underline-offset=f text-underline-position=f"
     " text-wrap=f text-wrap-mode=f text-wrap-style=f textAlign=cf textAlignLast=cf textAnchor=cf"
     " textAutospace=cf textBox=c textBoxEdge=c textBoxTrim=c textCombineUpright=cf textDecoration=cf"
     " textDecorationColor=cf textDecorationInset=f textDecorationLine=cf textDecorationSkipInk=cf"
     " textDecorationStyle=cf textDecorationThickness=cf textEmphasis=cf textEmphasisColor=cf"
     " textEmphasisPosition=cf textEmphasisStyle=cf textFit=c textIndent=cf textJustify=cf"
     " textOrientation=cf textOverflow=cf textRendering=cf textShadow=cf textSizeAdjust=c"
     " textSpacingTrim=c textTransform=cf textUnderlineOffset=cf textUnderlinePosition=cf textWrap=cf"
     " textWrapMode=cf textWrapStyle=cf timelineScope=c timelineTrigger=c timelineTriggerActivationRange=c"
     " timelineTriggerActivationRangeEnd=c timelineTriggerActivationRangeStart=c"
     " timelineTriggerActiveRange=c timelineTriggerActiveRangeEnd=c timelineTriggerActiveRangeStart=c"
     " timelineTriggerName=c timelineTriggerSource=c top=cf touch-action=f touchAction=cf transform=cf"
     " transform-box=f transform-origin=f transform-style=f transformBox=cf transformOrigin=cf"
     " transformStyle=cf transition=cf transition-behavior=f transition-delay=f transition-duration=f"
     " transition-property=f transition-timing-function=f transitionBehavior=cf transitionDelay=cf"
     " transitionDuration=cf transitionProperty=cf transitionTimingFunction=cf translate=cf triggerScope=c"
     " types=c unicode-bidi=f unicodeBidi=cf unicodeRange=c user-select=f userSelect=cf vector-effect=f"
     " vectorEffect=cf vertical-align=f verticalAlign=cf view-transition-class=f view-transition-name=f"
     " viewTimeline=c viewTimelineAxis=c viewTimelineInset=c viewTimelineName=c viewTransitionClass=cf"
     " viewTransitionGroup=c viewTransitionName=cf viewTransitionScope=c visibility=cf"
     " webkitAlignContent=cf webkitAlignItems=cf webkitAlignSelf=cf webkitAnimation=cf"
     " webkitAnimationDelay=cf webkitAnimationDirection=cf webkitAnimationDuration=cf"
     " webkitAnimationFillMode=cf webkitAnimationIterationCount=cf webkitAnimationName=cf"
     " webkitAnimationPlayState=cf webkitAnimationTimingFunction=cf webkitAppRegion=c webkitAppearance=cf"
     " webkitBackfaceVisibility=cf webkitBackgroundClip=cf webkitBackgroundOrigin=cf"
     " webkitBackgroundSize=cf webkitBorderAfter=c webkitBorderAfterColor=c webkitBorderAfterStyle=c"
     " webkitBorderAfterWidth=c webkitBorderBefore=c webkitBorderBeforeColor=c webkitBorderBeforeStyle=c"
     " webkitBorderBeforeWidth=c webkitBorderBottomLeftRadius=cf webkitBorderBottomRightRadius=cf"
     " webkitBorderEnd=c webkitBorderEndColor=c webkitBorderEndStyle=c webkitBorderEndWidth=c"
     " webkitBorderHorizontalSpacing=c webkitBorderImage=cf webkitBorderRadius=cf webkitBorderStart=c"
     " webkitBorderStartColor=c webkitBorderStartStyle=c webkitBorderStartWidth=c"
     " webkitBorderTopLeftRadius=cf webkitBorderTopRightRadius=cf webkitBorderVerticalSpacing=c"
     " webkitBoxAlign=cf webkitBoxDecorationBreak=c webkitBoxDirection=cf webkitBoxFlex=cf"
     " webkitBoxOrdinalGroup=cf webkitBoxOrient=cf webkitBoxPack=cf webkitBoxReflect=c webkitBoxShadow=cf"
     " webkitBoxSizing=cf webkitClipPath=cf webkitColumnBreakAfter=c webkitColumnBreakBefore=c"
     " webkitColumnBreakInside=c webkitColumnCount=c webkitColumnGap=c webkitColumnRule=c"
     " webkitColumnRuleColor=c webkitColumnRuleStyle=c webkitColumnRuleWidth=c webkitColumnSpan=c"
     " webkitColumnWidth=c webkitColumns=c webkitFilter=cf webkitFlex=cf webkitFlexBasis=cf"
     " webkitFlexDirection=cf webkitFlexFlow=cf webkitFlexGrow=cf webkitFlexShrink=cf webkitFlexWrap=cf"
     " webkitFontFeatureSettings=cf webkitFontSmoothing=c webkitHyphenateCharacter=c"
     " webkitJustifyContent=cf webkitLineBreak=c webkitLineClamp=cf webkitLocale=c webkitLogicalHeight=c"
     " webkitLogicalWidth=c webkitMarginAfter=c webkitMarginBefore=c webkitMarginEnd=c webkitMarginStart=c"
     " webkitMask=cf webkitMaskBoxImage=c webkitMaskBoxImageOutset=c webkitMaskBoxImageRepeat=c"
     " webkitMaskBoxImageSlice=c webkitMaskBoxImageSource=c webkitMaskBoxImageWidth=c webkitMaskClip=cf"
     " webkitMaskComposite=cf webkitMaskImage=cf webkitMaskOrigin=cf webkitMaskPosition=cf"
     " webkitMaskPositionX=cf webkitMaskPositionY=cf webkitMaskRepeat=cf webkitMaskSize=cf"
     " webkitMaxLogicalHeight=c webkitMaxLogicalWidth=c webkitMinLogicalHeight=c webkitMinLogicalWidth=c"
     " webkitOpacity=c webkitOrder=cf webkitPaddingAfter=c webkitPaddingBefore=c webkitPaddingEnd=c"
     " webkitPaddingStart=c webkitPerspective=cf webkitPerspectiveOrigin=cf webkitPerspectiveOriginX=c"
     " webkitPerspectiveOriginY=c webkitPrintColorAdjust=c webkitRtlOrdering=c webkitRubyPosition=c"
     " webkitShapeImageThreshold=c webkitShapeMargin=c webkitShapeOutside=c webkitTapHighlightColor=c"
     " webkitTextCombine=c webkitTextDecorationsInEffect=c webkitTextEmphasis=c webkitTextEmphasisColor=c"
     " webkitTextEmphasisPosition=c webkitTextEmphasisStyle=c webkitTextFillColor=cf"
     " webkitTextOrientation=c webkitTextSecurity=cf webkitTextSizeAdjust=cf webkitTextStroke=cf"
     " webkitTextStrokeColor=cf webkitTextStrokeWidth=cf webkitTransform=cf webkitTransformOrigin=cf"
     " webkitTransformOriginX=c webkitTransformOriginY=c webkitTransformOriginZ=c webkitTransformStyle=cf"
     " webkitTransition=cf webkitTransitionDelay=cf webkitTransitionDuration=cf"
     " webkitTransitionProperty=cf webkitTransitionTimingFunction=cf webkitUserDrag=c webkitUserModify=c"
     " webkitUserSelect=cf webkitWritingMode=c white-space=f white-space-collapse=f whiteSpace=cf"
     " whiteSpaceCollapse=cf widows=c width=cf will-change=f willChange=cf windowDrag=c word-break=f"
     " word-spacing=f word-wrap=f wordBreak=cf wordSpacing=cf wordWrap=cf writing-mode=f writingMode=cf"
     " x=cf y=cf z-index=f zIndex=cf zoom=cf"},
    {"Channel.prototype", false, 243,
     " !hasSubscribers=14-26 _index=24-26 _stores=18-26 _subscribers=14-26 bindStore=18-26"
     " constructor=14-26 hasSubscribers=14-26 name=14-26 publish=14-26 runStores=18-26 subscribe=14-26"
     " unbindStore=18-26 unsubscribe=14-14,16-26 withStoreScope=26-26"},
    {"ClientRequest", false, 987,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26 Stream=12-26"
     " Transform=12-26 Writable=12-26 _isArrayBufferView=20-26 _isUint8Array=12-26"
     " _uint8ArrayToBuffer=12-26 addAbortListener=18-26 addAbortSignal=15-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 compose=16-26 defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26"
     " errorMonitor=12-26 finished=12-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 usingDomains=12-26"},
    {"ClientRequest.prototype", false, 1999,
     " !closed=18-26 !errored=18-26 !headersSent=n !writableCorked=12-26 !writableEnded=12-26"
     " !writableFinished=12-26 !writableHighWaterMark=12-26 !writableLength=12-26 !writableNeedDrain=14-26"
     " !writableObjectMode=12-26 _closed=15-26 _contentLength=n _defaultKeepAlive=12-12,14-26"
     " _deferToConnect=n _ended=n _events=n _eventsCount=n _finish=n _flush=n _flushOutput=n _hasBody=n"
     " _header=n _headerNames=10-22 _headerSent=n _headers=10-22 _implicitHeader=n"
     " _isLenientHeaderValidation=26-26 _keepAliveTimeout=12-12,14-26 _last=n _maxListeners=n"
     " _onPendingData=n _removedConnection=n _removedContLen=n _removedTE=n _renderHeaders=n _send=n"
     " _storeHeader=n _trailer=n _writeRaw=n abort=n aborted=n addListener=n addTrailers=n agent=n"
     " appendHeader=16-16,18-26 chunkedEncoding=n clearTimeout=n closed=18-26 connection=n constructor=n"
     " cork=12-26 destroy=n destroyed=14-26 domain=n emit=n end=n errored=18-26 eventNames=n finished=n"
     " flush=10-13 flushHeaders=n getHeader=n getHeaderNames=n getHeaders=n getMaxListeners=n"
     " getRawHeaderNames=14-26 hasHeader=n headersSent=n host=12-12,14-26 httpValidation=26-26"
     " insecureHTTPParser=10-10,12-26 joinDuplicateHeaders=18-26 listenerCount=n listeners=n"
     " maxHeaderSize=13-26 maxHeadersCount=n maxRequestsOnConnectionReached=16-26 method=n off=n on=n"
     " onSocket=n once=n output=10-10 outputCallbacks=10-10 outputData=11-26 outputEncodings=10-10"
     " outputSize=n parser=n path=n pipe=n prependListener=n prependOnceListener=n protocol=12-12,14-26"
     " rawListeners=n removeAllListeners=n removeHeader=n removeListener=n res=n reusedSocket=12-26"
     " sendDate=n setHeader=n setHeaders=18-26 setMaxListeners=n setNoDelay=n setSocketKeepAlive=n"
     " setTimeout=n shouldKeepAlive=n socket=n socketPath=n strictContentLength=16-16,18-26 timeout=10-11"
     " timeoutCb=n uncork=12-26 upgradeOrConnect=n useChunkedEncodingByDefault=n writable=n"
     " writableCorked=12-26 writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=12-26"
     " writableLength=12-26 writableNeedDrain=14-26 writableObjectMode=12-26 write=n"},
    {"Comment", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"Comment.prototype", false, 1899,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !baseURI=cf !childNodes=cf !firstChild=cf"
     " !isConnected=cf !lastChild=cf !length=cf !nextElementSibling=cf !nextSibling=cf !nodeName=cf"
     " !nodeType=cf !ownerDocument=cf !parentElement=cf !parentNode=cf !previousElementSibling=cf"
     " !previousSibling=cf @@toStringTag=cf @@unscopables=cf ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf"
     " COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf DOCUMENT_POSITION_CONTAINED_BY=cf"
     " DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf DOCUMENT_POSITION_FOLLOWING=cf"
     " DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf"
     " ELEMENT_NODE=cf ENTITY_NODE=cf ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf"
     " PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf addEventListener=cf after=cf appendChild=cf"
     " appendData=cf baseURI=cf before=cf childNodes=cf cloneNode=cf compareDocumentPosition=cf"
     " constructor=cf contains=cf data=cf deleteData=cf dispatchEvent=cf firstChild=cf getRootNode=cf"
     " hasChildNodes=cf insertBefore=cf insertData=cf isConnected=cf isDefaultNamespace=cf isEqualNode=cf"
     " isSameNode=cf lastChild=cf length=cf lookupNamespaceURI=cf lookupPrefix=cf nextElementSibling=cf"
     " nextSibling=cf nodeName=cf nodeType=cf nodeValue=cf normalize=cf ownerDocument=cf parentElement=cf"
     " parentNode=cf previousElementSibling=cf previousSibling=cf remove=cf removeChild=cf"
     " removeEventListener=cf replaceChild=cf replaceData=cf replaceWith=cf substringData=cf"
     " textContent=cf when=c"},
    {"CustomEvent", false, 380,
     " !ALT_MASK=f !AT_TARGET=20-26cf !BUBBLING_PHASE=20-26cf !CAPTURING_PHASE=20-26cf !CONTROL_MASK=f"
     " !META_MASK=f !NONE=20-26cf !SHIFT_MASK=f !length=20-26cf !name=20-26cf !prototype=20-26cf"
     " #prototype=20-26cf ALT_MASK=f AT_TARGET=20-26cf BUBBLING_PHASE=20-26cf CAPTURING_PHASE=20-26cf"
     " CONTROL_MASK=f META_MASK=f NONE=20-26cf SHIFT_MASK=f length=20-26cf name=20-26cf prototype=20-26cf"},
    {"CustomEvent.prototype", false, 1010,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=20-26cf !cancelable=20-26cf !composed=20-26cf"
     " !currentTarget=20-26cf !defaultPrevented=20-26cf !detail=20-26cf !eventPhase=20-26cf"
     " !explicitOriginalTarget=f !isTrusted=20-26cf !originalTarget=f !returnValue=20-20"
     " !srcElement=20-26cf !target=20-26cf !timeStamp=20-26cf !type=20-26cf #isTrusted=cf"
     " @@toStringTag=20-26cf ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f"
     " META_MASK=f NONE=cf SHIFT_MASK=f bubbles=20-26cf cancelBubble=20-26cf cancelable=20-26cf"
     " composed=20-26cf composedPath=20-26cf constructor=20-26cf currentTarget=20-26cf"
     " defaultPrevented=20-26cf detail=20-26cf eventPhase=20-26cf explicitOriginalTarget=f"
     " initCustomEvent=cf initEvent=20-26cf isTrusted=20-26cf originalTarget=f preventDefault=20-26cf"
     " returnValue=20-26cf srcElement=20-26cf stopImmediatePropagation=20-26cf stopPropagation=20-26cf"
     " target=20-26cf timeStamp=20-26cf type=20-26cf"},
    {"DOMException", false, 2075,
     " !ABORT_ERR=17-26cf !DATA_CLONE_ERR=17-26cf !DOMSTRING_SIZE_ERR=17-26cf"
     " !HIERARCHY_REQUEST_ERR=17-26cf !INDEX_SIZE_ERR=17-26cf !INUSE_ATTRIBUTE_ERR=17-26cf"
     " !INVALID_ACCESS_ERR=17-26cf !INVALID_CHARACTER_ERR=17-26cf !INVALID_MODIFICATION_ERR=17-26cf"
     " !INVALID_NODE_TYPE_ERR=17-26cf !INVALID_STATE_ERR=17-26cf !NAMESPACE_ERR=17-26cf"
     " !NETWORK_ERR=17-26cf !NOT_FOUND_ERR=17-26cf !NOT_SUPPORTED_ERR=17-26cf !NO_DATA_ALLOWED_ERR=17-26cf"
     " !NO_MODIFICATION_ALLOWED_ERR=17-26cf !QUOTA_EXCEEDED_ERR=17-26cf !SECURITY_ERR=17-26cf"
     " !SYNTAX_ERR=17-26cf !TIMEOUT_ERR=17-26cf !TYPE_MISMATCH_ERR=17-26cf !URL_MISMATCH_ERR=17-26cf"
     " !VALIDATION_ERR=17-26cf !WRONG_DOCUMENT_ERR=17-26cf !length=17-26cf !name=17-26cf"
     " !prototype=17-26cf #ABORT_ERR=17-26cf #DATA_CLONE_ERR=17-26cf #DOMSTRING_SIZE_ERR=17-26cf"
     " #HIERARCHY_REQUEST_ERR=17-26cf #INDEX_SIZE_ERR=17-26cf #INUSE_ATTRIBUTE_ERR=17-26cf"
     " #INVALID_ACCESS_ERR=17-26cf #INVALID_CHARACTER_ERR=17-26cf #INVALID_MODIFICATION_ERR=17-26cf"
     " #INVALID_NODE_TYPE_ERR=17-26cf #INVALID_STATE_ERR=17-26cf #NAMESPACE_ERR=17-26cf"
     " #NETWORK_ERR=17-26cf #NOT_FOUND_ERR=17-26cf #NOT_SUPPORTED_ERR=17-26cf #NO_DATA_ALLOWED_ERR=17-26cf"
     " #NO_MODIFICATION_ALLOWED_ERR=17-26cf #QUOTA_EXCEEDED_ERR=17-26cf #SECURITY_ERR=17-26cf"
     " #SYNTAX_ERR=17-26cf #TIMEOUT_ERR=17-26cf #TYPE_MISMATCH_ERR=17-26cf #URL_MISMATCH_ERR=17-26cf"
     " #VALIDATION_ERR=17-26cf #WRONG_DOCUMENT_ERR=17-26cf #prototype=17-26cf ABORT_ERR=17-26cf"
     " DATA_CLONE_ERR=17-26cf DOMSTRING_SIZE_ERR=17-26cf HIERARCHY_REQUEST_ERR=17-26cf"
     " INDEX_SIZE_ERR=17-26cf INUSE_ATTRIBUTE_ERR=17-26cf INVALID_ACCESS_ERR=17-26cf"
     " INVALID_CHARACTER_ERR=17-26cf INVALID_MODIFICATION_ERR=17-26cf INVALID_NODE_TYPE_ERR=17-26cf"
     " INVALID_STATE_ERR=17-26cf NAMESPACE_ERR=17-26cf NETWORK_ERR=17-26cf NOT_FOUND_ERR=17-26cf"
     " NOT_SUPPORTED_ERR=17-26cf NO_DATA_ALLOWED_ERR=17-26cf NO_MODIFICATION_ALLOWED_ERR=17-26cf"
     " QUOTA_EXCEEDED_ERR=17-26cf SECURITY_ERR=17-26cf SYNTAX_ERR=17-26cf TIMEOUT_ERR=17-26cf"
     " TYPE_MISMATCH_ERR=17-26cf URL_MISMATCH_ERR=17-26cf VALIDATION_ERR=17-26cf"
     " WRONG_DOCUMENT_ERR=17-26cf length=17-26cf name=17-26cf prototype=17-26cf"},
    {"DOMException.prototype", false, 2230,
     " !ABORT_ERR=17-26cf !DATA_CLONE_ERR=17-26cf !DOMSTRING_SIZE_ERR=17-26cf"
     " !HIERARCHY_REQUEST_ERR=17-26cf !INDEX_SIZE_ERR=17-26cf !INUSE_ATTRIBUTE_ERR=17-26cf"
     " !INVALID_ACCESS_ERR=17-26cf !INVALID_CHARACTER_ERR=17-26cf !INVALID_MODIFICATION_ERR=17-26cf"
     " !INVALID_NODE_TYPE_ERR=17-26cf !INVALID_STATE_ERR=17-26cf !NAMESPACE_ERR=17-26cf"
     " !NETWORK_ERR=17-26cf !NOT_FOUND_ERR=17-26cf !NOT_SUPPORTED_ERR=17-26cf !NO_DATA_ALLOWED_ERR=17-26cf"
     " !NO_MODIFICATION_ALLOWED_ERR=17-26cf !QUOTA_EXCEEDED_ERR=17-26cf !SECURITY_ERR=17-26cf"
     " !SYNTAX_ERR=17-26cf !TIMEOUT_ERR=17-26cf !TYPE_MISMATCH_ERR=17-26cf !URL_MISMATCH_ERR=17-26cf"
     " !VALIDATION_ERR=17-26cf !WRONG_DOCUMENT_ERR=17-26cf !code=17-26cf !columnNumber=f !data=f"
     " !filename=f !lineNumber=f !message=17-26cf !name=17-26cf !result=f #ABORT_ERR=17-26cf"
     " #DATA_CLONE_ERR=17-26cf #DOMSTRING_SIZE_ERR=17-26cf #HIERARCHY_REQUEST_ERR=17-26cf"
     " #INDEX_SIZE_ERR=17-26cf #INUSE_ATTRIBUTE_ERR=17-26cf #INVALID_ACCESS_ERR=17-26cf"
     " #INVALID_CHARACTER_ERR=17-26cf #INVALID_MODIFICATION_ERR=17-26cf #INVALID_NODE_TYPE_ERR=17-26cf"
     " #INVALID_STATE_ERR=17-26cf #NAMESPACE_ERR=17-26cf #NETWORK_ERR=17-26cf #NOT_FOUND_ERR=17-26cf"
     " #NOT_SUPPORTED_ERR=17-26cf #NO_DATA_ALLOWED_ERR=17-26cf #NO_MODIFICATION_ALLOWED_ERR=17-26cf"
     " #QUOTA_EXCEEDED_ERR=17-26cf #SECURITY_ERR=17-26cf #SYNTAX_ERR=17-26cf #TIMEOUT_ERR=17-26cf"
     " #TYPE_MISMATCH_ERR=17-26cf #URL_MISMATCH_ERR=17-26cf #VALIDATION_ERR=17-26cf"
     " #WRONG_DOCUMENT_ERR=17-26cf @@toStringTag=17-26cf ABORT_ERR=17-26cf DATA_CLONE_ERR=17-26cf"
     " DOMSTRING_SIZE_ERR=17-26cf HIERARCHY_REQUEST_ERR=17-26cf INDEX_SIZE_ERR=17-26cf"
     " INUSE_ATTRIBUTE_ERR=17-26cf INVALID_ACCESS_ERR=17-26cf INVALID_CHARACTER_ERR=17-26cf"
     " INVALID_MODIFICATION_ERR=17-26cf INVALID_NODE_TYPE_ERR=17-26cf INVALID_STATE_ERR=17-26cf"
     " NAMESPACE_ERR=17-26cf NETWORK_ERR=17-26cf NOT_FOUND_ERR=17-26cf NOT_SUPPORTED_ERR=17-26cf"
     " NO_DATA_ALLOWED_ERR=17-26cf NO_MODIFICATION_ALLOWED_ERR=17-26cf QUOTA_EXCEEDED_ERR=17-26cf"
     " SECURITY_ERR=17-26cf SYNTAX_ERR=17-26cf TIMEOUT_ERR=17-26cf TYPE_MISMATCH_ERR=17-26cf"
     " URL_MISMATCH_ERR=17-26cf VALIDATION_ERR=17-26cf WRONG_DOCUMENT_ERR=17-26cf code=17-26cf"
     " columnNumber=f constructor=17-26cf data=f filename=f lineNumber=f message=17-26cf name=17-26cf"
     " result=f stack=f toString=17-26cf"},
    {"DOMTokenList", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"DOMTokenList.prototype", false, 203,
     " !length=cf 0=cf @@iterator=cf @@toStringTag=cf add=cf constructor=cf contains=cf entries=cf"
     " forEach=cf item=cf keys=cf length=cf remove=cf replace=cf supports=cf toString=cf toggle=cf"
     " value=cf values=cf"},
    {"DataView", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"DataView.prototype", true, 397,
     " @@toStringTag=ncf buffer=ncf byteLength=ncf byteOffset=ncf constructor=ncf getBigInt64=ncf"
     " getBigUint64=ncf getFloat16=24-26cf getFloat32=ncf getFloat64=ncf getInt16=ncf getInt32=ncf"
     " getInt8=ncf getUint16=ncf getUint32=ncf getUint8=ncf setBigInt64=ncf setBigUint64=ncf"
     " setFloat16=24-26cf setFloat32=ncf setFloat64=ncf setInt16=ncf setInt32=ncf setInt8=ncf"
     " setUint16=ncf setUint32=ncf setUint8=ncf"},
    {"Date", true, 60,
     " UTC=ncf length=ncf name=ncf now=ncf parse=ncf prototype=ncf"},
    {"Date.prototype", true, 791,
     " @@toPrimitive=ncf constructor=ncf getDate=ncf getDay=ncf getFullYear=ncf getHours=ncf"
     " getMilliseconds=ncf getMinutes=ncf getMonth=ncf getSeconds=ncf getTime=ncf getTimezoneOffset=ncf"
     " getUTCDate=ncf getUTCDay=ncf getUTCFullYear=ncf getUTCHours=ncf getUTCMilliseconds=ncf"
     " getUTCMinutes=ncf getUTCMonth=ncf getUTCSeconds=ncf getYear=ncf setDate=ncf setFullYear=ncf"
     " setHours=ncf setMilliseconds=ncf setMinutes=ncf setMonth=ncf setSeconds=ncf setTime=ncf"
     " setUTCDate=ncf setUTCFullYear=ncf setUTCHours=ncf setUTCMilliseconds=ncf setUTCMinutes=ncf"
     " setUTCMonth=ncf setUTCSeconds=ncf setYear=ncf toDateString=ncf toGMTString=ncf toISOString=ncf"
     " toJSON=ncf toLocaleDateString=ncf toLocaleString=ncf toLocaleTimeString=ncf toString=ncf"
     " toTemporalInstant=cf toTimeString=ncf toUTCString=ncf valueOf=ncf"},
    {"Dirent", false, 72,
     " !length=n !name=n !prototype=n #prototype=n length=n name=n prototype=n"},
    {"Dirent.prototype", false, 145,
     " constructor=n isBlockDevice=n isCharacterDevice=n isDirectory=n isFIFO=n isFile=n isSocket=n"
     " isSymbolicLink=n name=n parentPath=18-26 path=18-22"},
    {"DisposableStack", true, 46,
     " length=24-26cf name=24-26cf prototype=24-26cf"},
    {"DisposableStack.prototype", true, 146,
     " @@dispose=24-26cf @@toStringTag=24-26cf adopt=24-26cf constructor=24-26cf defer=24-26cf"
     " dispose=24-26cf disposed=24-26cf move=24-26cf use=24-26cf"},
    {"DocumentFragment.prototype", false, 1915,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !baseURI=cf !childElementCount=cf !childNodes=cf"
     " !children=cf !firstChild=cf !firstElementChild=cf !isConnected=cf !lastChild=cf"
     " !lastElementChild=cf !nextSibling=cf !nodeName=cf !nodeType=cf !ownerDocument=cf !parentElement=cf"
     " !parentNode=cf !previousSibling=cf @@toStringTag=cf @@unscopables=cf ATTRIBUTE_NODE=cf"
     " CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf"
     " addEventListener=cf append=cf appendChild=cf baseURI=cf childElementCount=cf childNodes=cf"
     " children=cf cloneNode=cf compareDocumentPosition=cf constructor=cf contains=cf dispatchEvent=cf"
     " firstChild=cf firstElementChild=cf getElementById=cf getRootNode=cf hasChildNodes=cf"
     " insertBefore=cf isConnected=cf isDefaultNamespace=cf isEqualNode=cf isSameNode=cf lastChild=cf"
     " lastElementChild=cf lookupNamespaceURI=cf lookupPrefix=cf moveBefore=cf nextSibling=cf nodeName=cf"
     " nodeType=cf nodeValue=cf normalize=cf ownerDocument=cf parentElement=cf parentNode=cf prepend=cf"
     " previousSibling=cf querySelector=cf querySelectorAll=cf removeChild=cf removeEventListener=cf"
     " replaceChild=cf replaceChildren=cf textContent=cf when=c"},
    {"Duplex", false, 1071,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26"
     " ReadableState=12-26 Stream=12-26 Transform=12-26 Writable=12-26 _fromList=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " from=12-26 fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"Duplex.prototype", false, 1821,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 !writableBuffer=n !writableCorked=12-26"
     " !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n !writableLength=n"
     " !writableNeedDrain=14-26 !writableObjectMode=14-26 #destroyed=n #writable=14-26 #writableBuffer=n"
     " #writableCorked=12-26 #writableEnded=12-26 #writableFinished=12-26 #writableHighWaterMark=n"
     " #writableLength=n #writableNeedDrain=14-26 #writableObjectMode=14-26 @@asyncDispose=18-26"
     " @@asyncIterator=n _destroy=n _events=n _eventsCount=n _maxListeners=n _read=n _readableState=n"
     " _undestroy=n _writableState=n _write=n _writev=n addListener=n allowHalfOpen=n asIndexedPairs=16-20"
     " closed=18-26 compose=18-26 constructor=n cork=n destroy=n destroyed=n domain=n drop=16-26 emit=n"
     " end=n errored=18-26 eventNames=n every=16-26 filter=16-26 find=16-26 flatMap=16-26 forEach=16-26"
     " getMaxListeners=n isPaused=n iterator=16-26 listenerCount=n listeners=n map=16-26 off=n on=n once=n"
     " pause=n paused=12-13 pipe=n pipesCount=13-13 prependListener=n prependOnceListener=n push=n"
     " rawListeners=n read=n readable=n readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26"
     " readableEncoding=12-26 readableEnded=12-26 readableFlowing=n readableHighWaterMark=n"
     " readableLength=n readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n"
     " resume=n setDefaultEncoding=n setEncoding=n setMaxListeners=n some=16-26 take=16-26 toArray=16-26"
     " uncork=n unpipe=n unshift=n wrap=n writable=n writableBuffer=n writableCorked=12-26"
     " writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=n writableLength=n"
     " writableNeedDrain=14-26 writableObjectMode=14-26 write=n"},
    {"Element", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"Element.prototype", false, 4849,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !activeViewTransition=c !assignedSlot=cf"
     " !attributes=cf !baseURI=cf !childElementCount=cf !childNodes=cf !children=cf !clientHeight=cf"
     " !clientLeft=cf !clientTop=cf !clientWidth=cf !currentCSSZoom=cf !customElementRegistry=c"
     " !firstChild=cf !firstElementChild=cf !isConnected=cf !lastChild=cf !lastElementChild=cf"
     " !localName=cf !namespaceURI=cf !nextElementSibling=cf !nextSibling=cf !nodeName=cf !nodeType=cf"
     " !ownerDocument=cf !parentElement=cf !parentNode=cf !prefix=cf !previousElementSibling=cf"
     " !previousSibling=cf !scrollHeight=cf !scrollLeftMax=f !scrollTopMax=f !scrollWidth=cf"
     " !shadowRoot=cf !tagName=cf @@toStringTag=cf @@unscopables=cf ATTRIBUTE_NODE=cf"
     " CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf"
     " activeViewTransition=c addEventListener=cf after=cf animate=cf append=cf appendChild=cf"
     " ariaActionsElements=c ariaActiveDescendantElement=cf ariaAtomic=cf ariaAutoComplete=cf"
     " ariaBrailleLabel=cf ariaBrailleRoleDescription=cf ariaBusy=cf ariaChecked=cf ariaColCount=cf"
     " ariaColIndex=cf ariaColIndexText=cf ariaColSpan=cf ariaControlsElements=cf ariaCurrent=cf"
     " ariaDescribedByElements=cf ariaDescription=cf ariaDetailsElements=cf ariaDisabled=cf"
     " ariaErrorMessageElements=cf ariaExpanded=cf ariaFlowToElements=cf ariaHasPopup=cf ariaHidden=cf"
     " ariaInvalid=cf ariaKeyShortcuts=cf ariaLabel=cf ariaLabelledByElements=cf ariaLevel=cf ariaLive=cf"
     " ariaModal=cf ariaMultiLine=cf ariaMultiSelectable=cf ariaNotify=cf ariaOrientation=cf"
     " ariaOwnsElements=f ariaPlaceholder=cf ariaPosInSet=cf ariaPressed=cf ariaReadOnly=cf"
     " ariaRelevant=cf ariaRequired=cf ariaRoleDescription=cf ariaRowCount=cf ariaRowIndex=cf"
     " ariaRowIndexText=cf ariaRowSpan=cf ariaSelected=cf ariaSetSize=cf ariaSort=cf ariaValueMax=cf"
     " ariaValueMin=cf ariaValueNow=cf ariaValueText=cf assignedSlot=cf attachShadow=cf attributes=cf"
     " baseURI=cf before=cf checkVisibility=cf childElementCount=cf childNodes=cf children=cf classList=cf"
     " className=cf clientHeight=cf clientLeft=cf clientTop=cf clientWidth=cf cloneNode=cf closest=cf"
     " compareDocumentPosition=cf computedStyleMap=c constructor=cf contains=cf currentCSSZoom=cf"
     " customElementRegistry=c dispatchEvent=cf elementTiming=c firstChild=cf firstElementChild=cf"
     " getAnimations=cf getAttribute=cf getAttributeNS=cf getAttributeNames=cf getAttributeNode=cf"
     " getAttributeNodeNS=cf getBoundingClientRect=cf getClientRects=cf getElementsByClassName=cf"
     " getElementsByTagName=cf getElementsByTagNameNS=cf getHTML=cf getRootNode=cf hasAttribute=cf"
     " hasAttributeNS=cf hasAttributes=cf hasChildNodes=cf hasPointerCapture=cf id=cf innerHTML=cf"
     " insertAdjacentElement=cf insertAdjacentHTML=cf insertAdjacentText=cf insertBefore=cf isConnected=cf"
     " isDefaultNamespace=cf isEqualNode=cf isSameNode=cf lastChild=cf lastElementChild=cf localName=cf"
     " lookupNamespaceURI=cf lookupPrefix=cf matches=cf moveBefore=cf mozMatchesSelector=f"
     " mozRequestFullScreen=f namespaceURI=cf nextElementSibling=cf nextSibling=cf nodeName=cf nodeType=cf"
     " nodeValue=cf normalize=cf onbeforecopy=c onbeforecut=c onbeforepaste=c onfullscreenchange=cf"
     " onfullscreenerror=cf onsearch=c onwebkitfullscreenchange=c onwebkitfullscreenerror=c outerHTML=cf"
     " ownerDocument=cf parentElement=cf parentNode=cf part=cf prefix=cf prepend=cf"
     " previousElementSibling=cf previousSibling=cf pseudo=c querySelector=cf querySelectorAll=cf"
     " releaseCapture=f releasePointerCapture=cf remove=cf removeAttribute=cf removeAttributeNS=cf"
     " removeAttributeNode=cf removeChild=cf removeEventListener=cf replaceChild=cf replaceChildren=cf"
     " replaceWith=cf requestFullscreen=cf requestPointerLock=cf role=cf scroll=cf scrollBy=cf"
     " scrollHeight=cf scrollIntoView=cf scrollIntoViewIfNeeded=c scrollLeft=cf scrollLeftMax=f"
     " scrollTo=cf scrollTop=cf scrollTopMax=f scrollWidth=cf setAttribute=cf setAttributeNS=cf"
     " setAttributeNode=cf setAttributeNodeNS=cf setCapture=f setHTML=cf setHTMLUnsafe=cf"
     " setPointerCapture=cf shadowRoot=cf slot=cf startViewTransition=c tagName=cf textContent=cf"
     " toggleAttribute=cf webkitMatchesSelector=cf webkitRequestFullScreen=c webkitRequestFullscreen=c"
     " when=c"},
    {"Error", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"Error.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"ErrorEvent", false, 380,
     " !ALT_MASK=f !AT_TARGET=25-26cf !BUBBLING_PHASE=25-26cf !CAPTURING_PHASE=25-26cf !CONTROL_MASK=f"
     " !META_MASK=f !NONE=25-26cf !SHIFT_MASK=f !length=25-26cf !name=25-26cf !prototype=25-26cf"
     " #prototype=25-26cf ALT_MASK=f AT_TARGET=25-26cf BUBBLING_PHASE=25-26cf CAPTURING_PHASE=25-26cf"
     " CONTROL_MASK=f META_MASK=f NONE=25-26cf SHIFT_MASK=f length=25-26cf name=25-26cf prototype=25-26cf"},
    {"ErrorEvent.prototype", false, 1080,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=25-26cf !cancelable=25-26cf !colno=25-26cf !composed=25-26cf"
     " !currentTarget=25-26cf !defaultPrevented=25-26cf !error=25-26cf !eventPhase=25-26cf"
     " !explicitOriginalTarget=f !filename=25-26cf !isTrusted=25-26 !lineno=25-26cf !message=25-26cf"
     " !originalTarget=f !srcElement=25-26cf !target=25-26cf !timeStamp=25-26cf !type=25-26cf"
     " @@toStringTag=25-26cf ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f"
     " META_MASK=f NONE=cf SHIFT_MASK=f bubbles=25-26cf cancelBubble=25-26cf cancelable=25-26cf"
     " colno=25-26cf composed=25-26cf composedPath=25-26cf constructor=25-26cf currentTarget=25-26cf"
     " defaultPrevented=25-26cf error=25-26cf eventPhase=25-26cf explicitOriginalTarget=f filename=25-26cf"
     " initEvent=25-26cf isTrusted=25-26 lineno=25-26cf message=25-26cf originalTarget=f"
     " preventDefault=25-26cf returnValue=25-26cf srcElement=25-26cf stopImmediatePropagation=25-26cf"
     " stopPropagation=25-26cf target=25-26cf timeStamp=25-26cf type=25-26cf"},
    {"EvalError", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"EvalError.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"Event", false, 517,
     " !ALT_MASK=f !AT_TARGET=20-26cf !BUBBLING_PHASE=20-26cf !CAPTURING_PHASE=20-26cf !CONTROL_MASK=f"
     " !META_MASK=f !NONE=20-26cf !SHIFT_MASK=f !length=15-26cf !name=15-26cf !prototype=15-26cf"
     " #ALT_MASK=f #AT_TARGET=20-26cf #BUBBLING_PHASE=20-26cf #CAPTURING_PHASE=20-26cf #CONTROL_MASK=f"
     " #META_MASK=f #NONE=20-26cf #SHIFT_MASK=f #prototype=15-26cf ALT_MASK=f AT_TARGET=15-26cf"
     " BUBBLING_PHASE=15-26cf CAPTURING_PHASE=15-26cf CONTROL_MASK=f META_MASK=f NONE=15-26cf SHIFT_MASK=f"
     " length=15-26cf name=15-26cf prototype=15-26cf"},
    {"Event.prototype", false, 1082,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=15-26cf !cancelable=15-26cf !composed=15-26cf"
     " !currentTarget=15-26cf !defaultPrevented=15-26cf !eventPhase=15-26cf !explicitOriginalTarget=f"
     " !isTrusted=15-26cf !originalTarget=f !returnValue=15-20 !srcElement=15-26cf !target=15-26cf"
     " !timeStamp=15-26cf !type=15-26cf #ALT_MASK=f #AT_TARGET=cf #BUBBLING_PHASE=cf #CAPTURING_PHASE=cf"
     " #CONTROL_MASK=f #META_MASK=f #NONE=cf #SHIFT_MASK=f #isTrusted=15-26cf @@toStringTag=15-26cf"
     " ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf"
     " SHIFT_MASK=f bubbles=15-26cf cancelBubble=15-26cf cancelable=15-26cf composed=15-26cf"
     " composedPath=15-26cf constructor=15-26cf currentTarget=15-26cf defaultPrevented=15-26cf"
     " eventPhase=15-26cf explicitOriginalTarget=f initEvent=20-26cf isTrusted=15-26cf originalTarget=f"
     " preventDefault=15-26cf returnValue=15-26cf srcElement=15-26cf stopImmediatePropagation=15-26cf"
     " stopPropagation=15-26cf target=15-26cf timeStamp=15-26cf type=15-26cf"},
    {"EventEmitter", false, 634,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n #captureRejections=12-26"
     " #defaultMaxListeners=n #kMaxEventTargetListeners=14-26 #kMaxEventTargetListenersWarned=14-26"
     " #prototype=n EventEmitter=n EventEmitterAsyncResource=16-26 addAbortListener=18-26"
     " captureRejectionSymbol=12-26 captureRejections=12-26 defaultMaxListeners=n errorMonitor=12-26"
     " getEventListeners=14-26 getMaxListeners=18-26 init=n kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=n name=n on=12-26 once=n prototype=n"
     " setMaxListeners=14-26 usingDomains=n"},
    {"EventEmitter.prototype", false, 273,
     " _events=n _eventsCount=n _maxListeners=n addListener=n constructor=n domain=n emit=n eventNames=n"
     " getMaxListeners=n listenerCount=n listeners=n off=n on=n once=n prependListener=n"
     " prependOnceListener=n rawListeners=n removeAllListeners=n removeListener=n setMaxListeners=n"},
    {"EventTarget", false, 114,
     " !length=15-26cf !name=15-26cf !prototype=15-26cf #prototype=15-26cf length=15-26cf name=15-26cf"
     " prototype=15-26cf"},
    {"EventTarget.prototype", false, 124,
     " @@toStringTag=15-26cf addEventListener=15-26cf constructor=15-26cf dispatchEvent=15-26cf"
     " removeEventListener=15-26cf when=c"},
    {"FileHandle.prototype", false, 626,
     " !fd=n @@asyncDispose=18-26 _events=15-26 _eventsCount=15-26 _maxListeners=15-26 addListener=15-26"
     " appendFile=n chmod=n chown=n close=n constructor=n createReadStream=16-26 createWriteStream=16-26"
     " datasync=n domain=15-26 emit=15-26 eventNames=15-26 fd=n getAsyncId=n getMaxListeners=15-26"
     " listenerCount=15-26 listeners=15-26 off=15-26 on=15-26 once=15-26 prependListener=15-26"
     " prependOnceListener=15-26 rawListeners=15-26 read=n readFile=n readLines=18-26"
     " readableWebStream=17-26 readv=12-26 removeAllListeners=15-26 removeListener=15-26"
     " setMaxListeners=15-26 stat=n sync=n truncate=n utimes=n write=n writeFile=n writev=12-26"},
    {"FinalizationRegistry", true, 46,
     " length=14-26cf name=14-26cf prototype=14-26cf"},
    {"FinalizationRegistry.prototype", true, 78,
     " @@toStringTag=14-26cf constructor=14-26cf register=14-26cf unregister=14-26cf"},
    {"Float16Array", true, 114,
     " @@species=24-26cf BYTES_PER_ELEMENT=24-26cf from=24-26cf length=24-26cf name=24-26cf of=24-26cf"
     " prototype=24-26cf"},
    {"Float16Array.prototype", true, 644,
     " @@iterator=24-26cf @@toStringTag=24-26cf BYTES_PER_ELEMENT=24-26cf at=24-26cf buffer=24-26cf"
     " byteLength=24-26cf byteOffset=24-26cf constructor=24-26cf copyWithin=24-26cf entries=24-26cf"
     " every=24-26cf fill=24-26cf filter=24-26cf find=24-26cf findIndex=24-26cf findLast=24-26cf"
     " findLastIndex=24-26cf forEach=24-26cf includes=24-26cf indexOf=24-26cf join=24-26cf keys=24-26cf"
     " lastIndexOf=24-26cf length=24-26cf map=24-26cf reduce=24-26cf reduceRight=24-26cf reverse=24-26cf"
     " set=24-26cf slice=24-26cf some=24-26cf sort=24-26cf subarray=24-26cf toLocaleString=24-26cf"
     " toReversed=24-26cf toSorted=24-26cf toString=24-26cf values=24-26cf with=24-26cf"},
    {"Float32Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Float32Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Float64Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Float64Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"FocusEvent.prototype", false, 1096,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SCROLL_PAGE_DOWN=f !SCROLL_PAGE_UP=f !SHIFT_MASK=f !bubbles=cf !cancelable=cf"
     " !composed=cf !currentTarget=cf !defaultPrevented=cf !detail=cf !eventPhase=cf"
     " !explicitOriginalTarget=f !layerX=f !layerY=f !originalTarget=f !pseudoTarget=c !rangeOffset=f"
     " !rangeParent=f !relatedTarget=cf !sourceCapabilities=c !srcElement=cf !target=cf !timeStamp=cf"
     " !type=cf !view=cf !which=cf @@toStringTag=cf ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf"
     " CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f"
     " SHIFT_MASK=f bubbles=cf cancelBubble=cf cancelable=cf composed=cf composedPath=cf constructor=cf"
     " currentTarget=cf defaultPrevented=cf detail=cf eventPhase=cf explicitOriginalTarget=f initEvent=cf"
     " initUIEvent=cf layerX=f layerY=f originalTarget=f preventDefault=cf pseudoTarget=c rangeOffset=f"
     " rangeParent=f relatedTarget=cf returnValue=cf sourceCapabilities=c srcElement=cf"
     " stopImmediatePropagation=cf stopPropagation=cf target=cf timeStamp=cf type=cf view=cf which=cf"},
    {"Function", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"Function.prototype", true, 120,
     " @@hasInstance=ncf apply=ncf arguments=ncf bind=ncf call=ncf caller=ncf constructor=ncf length=ncf"
     " name=ncf toString=ncf"},
    {"Generator.prototype", true, 271,
     " @@dispose=24-26cf @@iterator=ncf @@toStringTag=ncf constructor=ncf drop=22-26cf every=22-26cf"
     " filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c map=22-26cf next=ncf"
     " reduce=22-26cf return=ncf some=22-26cf take=22-26cf throw=ncf toArray=22-26cf"},
    {"GeneratorFunction", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"GeneratorFunction.prototype", true, 48,
     " @@toStringTag=ncf constructor=ncf prototype=ncf"},
    {"HTMLAnchorElement.prototype", false, 360,
     " !origin=cf @@toStringTag=cf attributionSrc=c charset=cf constructor=cf coords=cf download=cf"
     " hash=cf host=cf hostname=cf href=cf hrefTranslate=c hreflang=cf interestForElement=c name=cf"
     " origin=cf password=cf pathname=cf ping=cf port=cf protocol=cf referrerPolicy=cf rel=cf relList=cf"
     " rev=cf search=cf shape=cf target=cf text=cf toString=cf type=cf username=cf"},
    {"HTMLBodyElement.prototype", false, 454,
     " @@toStringTag=cf aLink=cf background=cf bgColor=cf constructor=cf link=cf onafterprint=cf"
     " onbeforeprint=cf onbeforeunload=cf onblur=c onerror=c onfocus=c ongamepadconnected=cf"
     " ongamepaddisconnected=cf onhashchange=cf onlanguagechange=cf onload=c onmessage=cf"
     " onmessageerror=cf onoffline=cf ononline=cf onpagehide=cf onpageshow=cf onpopstate=cf"
     " onrejectionhandled=cf onresize=c onscroll=c onstorage=cf onunhandledrejection=cf onunload=cf"
     " text=cf vLink=cf"},
    {"HTMLButtonElement", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"HTMLButtonElement.prototype", false, 439,
     " !form=cf !labels=cf !validationMessage=cf !validity=cf !willValidate=cf @@toStringTag=cf"
     " checkValidity=cf command=cf commandForElement=cf constructor=cf disabled=cf form=cf formAction=cf"
     " formEnctype=cf formMethod=cf formNoValidate=cf formTarget=cf interestForElement=c labels=cf name=cf"
     " popoverTargetAction=cf popoverTargetElement=cf reportValidity=cf setCustomValidity=cf type=cf"
     " validationMessage=cf validity=cf value=cf willValidate=cf"},
    {"HTMLCollection", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"HTMLCollection.prototype", false, 88,
     " !length=cf @@iterator=cf @@toStringTag=cf constructor=cf item=cf length=cf namedItem=cf"},
    {"HTMLDivElement.prototype", false, 41,
     " @@toStringTag=cf align=cf constructor=cf"},
    {"HTMLElement", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"HTMLElement.prototype", false, 7268,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !accessKeyLabel=f !activeViewTransition=c"
     " !assignedSlot=cf !attributeStyleMap=c !attributes=cf !baseURI=cf !childElementCount=cf"
     " !childNodes=cf !children=cf !clientHeight=cf !clientLeft=cf !clientTop=cf !clientWidth=cf"
     " !currentCSSZoom=cf !customElementRegistry=c !dataset=cf !firstChild=cf !firstElementChild=cf"
     " !isConnected=cf !isContentEditable=cf !lastChild=cf !lastElementChild=cf !localName=cf"
     " !namespaceURI=cf !nextElementSibling=cf !nextSibling=cf !nodeName=cf !nodeType=cf !offsetHeight=cf"
     " !offsetLeft=cf !offsetParent=cf !offsetTop=cf !offsetWidth=cf !ownerDocument=cf !parentElement=cf"
     " !parentNode=cf !prefix=cf !previousElementSibling=cf !previousSibling=cf !scrollHeight=cf"
     " !scrollLeftMax=f !scrollTopMax=f !scrollWidth=cf !shadowRoot=cf !tagName=cf @@toStringTag=cf"
     " @@unscopables=cf ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf"
     " DOCUMENT_NODE=cf DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf"
     " DOCUMENT_POSITION_DISCONNECTED=cf DOCUMENT_POSITION_FOLLOWING=cf"
     " DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf"
     " ELEMENT_NODE=cf ENTITY_NODE=cf ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf"
     " PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf accessKey=cf accessKeyLabel=f activeViewTransition=c"
     " addEventListener=cf after=cf animate=cf append=cf appendChild=cf ariaActionsElements=c"
     " ariaActiveDescendantElement=cf ariaAtomic=cf ariaAutoComplete=cf ariaBrailleLabel=cf"
     " ariaBrailleRoleDescription=cf ariaBusy=cf ariaChecked=cf ariaColCount=cf ariaColIndex=cf"
     " ariaColIndexText=cf ariaColSpan=cf ariaControlsElements=cf ariaCurrent=cf"
     " ariaDescribedByElements=cf ariaDescription=cf ariaDetailsElements=cf ariaDisabled=cf"
     " ariaErrorMessageElements=cf ariaExpanded=cf ariaFlowToElements=cf ariaHasPopup=cf ariaHidden=cf"
     " ariaInvalid=cf ariaKeyShortcuts=cf ariaLabel=cf ariaLabelledByElements=cf ariaLevel=cf ariaLive=cf"
     " ariaModal=cf ariaMultiLine=cf ariaMultiSelectable=cf ariaNotify=cf ariaOrientation=cf"
     " ariaOwnsElements=f ariaPlaceholder=cf ariaPosInSet=cf ariaPressed=cf ariaReadOnly=cf"
     " ariaRelevant=cf ariaRequired=cf ariaRoleDescription=cf ariaRowCount=cf ariaRowIndex=cf"
     " ariaRowIndexText=cf ariaRowSpan=cf ariaSelected=cf ariaSetSize=cf ariaSort=cf ariaValueMax=cf"
     " ariaValueMin=cf ariaValueNow=cf ariaValueText=cf assignedSlot=cf attachInternals=cf attachShadow=cf"
     " attributeStyleMap=c attributes=cf autocapitalize=cf autocorrect=cf autofocus=cf baseURI=cf"
     " before=cf blur=cf checkVisibility=cf childElementCount=cf childNodes=cf children=cf classList=cf"
     " className=cf click=cf clientHeight=cf clientLeft=cf clientTop=cf clientWidth=cf cloneNode=cf"
     " closest=cf compareDocumentPosition=cf computedStyleMap=c constructor=cf contains=cf"
     " contentEditable=cf currentCSSZoom=cf customElementRegistry=c dataset=cf dir=cf dispatchEvent=cf"
     " draggable=cf editContext=c elementTiming=c enterKeyHint=cf firstChild=cf firstElementChild=cf"
     " focus=cf focusGroup=c focusGroupStart=c getAnimations=cf getAttribute=cf getAttributeNS=cf"
     " getAttributeNames=cf getAttributeNode=cf getAttributeNodeNS=cf getBoundingClientRect=cf"
     " getClientRects=cf getElementsByClassName=cf getElementsByTagName=cf getElementsByTagNameNS=cf"
     " getHTML=cf getRootNode=cf hasAttribute=cf hasAttributeNS=cf hasAttributes=cf hasChildNodes=cf"
     " hasPointerCapture=cf hidden=cf hidePopover=cf id=cf inert=cf innerHTML=cf innerText=cf inputMode=cf"
     " insertAdjacentElement=cf insertAdjacentHTML=cf insertAdjacentText=cf insertBefore=cf isConnected=cf"
     " isContentEditable=cf isDefaultNamespace=cf isEqualNode=cf isSameNode=cf lang=cf lastChild=cf"
     " lastElementChild=cf localName=cf lookupNamespaceURI=cf lookupPrefix=cf matches=cf moveBefore=cf"
     " mozMatchesSelector=f mozRequestFullScreen=f namespaceURI=cf nextElementSibling=cf nextSibling=cf"
     " nodeName=cf nodeType=cf nodeValue=cf nonce=cf normalize=cf offsetHeight=cf offsetLeft=cf"
     " offsetParent=cf offsetTop=cf offsetWidth=cf onabort=cf onanimationcancel=cf onanimationend=cf"
     " onanimationiteration=cf onanimationstart=cf onauxclick=cf onbeforecopy=c onbeforecut=c"
     " onbeforeinput=cf onbeforematch=cf onbeforepaste=c onbeforetoggle=cf onbeforexrselect=c onblur=cf"
     " oncancel=cf oncanplay=cf oncanplaythrough=cf onchange=cf onclick=cf onclose=cf oncommand=cf"
     " oncontentvisibilityautostatechange=cf oncontextlost=cf oncontextmenu=cf oncontextrestored=cf"
     " oncopy=cf oncuechange=cf oncut=cf ondblclick=cf ondrag=cf ondragend=cf ondragenter=cf ondragexit=f"
     " ondragleave=cf ondragover=cf ondragstart=cf ondrop=cf ondurationchange=cf onemptied=cf onended=cf"
     " onerror=cf onfocus=cf onformdata=cf onfullscreenchange=cf onfullscreenerror=cf"
     " ongotpointercapture=cf oninput=cf oninvalid=cf onkeydown=cf onkeypress=cf onkeyup=cf onload=cf"
     " onloadeddata=cf onloadedmetadata=cf onloadstart=cf onlostpointercapture=cf onmousedown=cf"
     " onmouseenter=cf onmouseleave=cf onmousemove=cf onmouseout=cf onmouseover=cf onmouseup=cf"
     " onmousewheel=c onmozfullscreenchange=f onmozfullscreenerror=f onpaste=cf onpause=cf onplay=cf"
     " onplaying=cf onpointercancel=cf onpointerdown=cf onpointerenter=cf onpointerleave=cf"
     " onpointermove=cf onpointerout=cf onpointerover=cf onpointerrawupdate=cf onpointerup=cf"
     " onprogress=cf onratechange=cf onreset=cf onresize=cf onscroll=cf onscrollend=cf"
     " onscrollsnapchange=c onscrollsnapchanging=c onsearch=c onsecuritypolicyviolation=cf onseeked=cf"
     " onseeking=cf onselect=cf onselectionchange=cf onselectstart=cf onslotchange=cf onstalled=cf"
     " onsubmit=cf onsuspend=cf ontimeupdate=cf ontoggle=cf ontransitioncancel=cf ontransitionend=cf"
     " ontransitionrun=cf ontransitionstart=cf onvolumechange=cf onwaiting=cf onwebkitanimationend=cf"
     " onwebkitanimationiteration=cf onwebkitanimationstart=cf onwebkitfullscreenchange=c"
     " onwebkitfullscreenerror=c onwebkittransitionend=cf onwheel=cf outerHTML=cf outerText=cf"
     " ownerDocument=cf parentElement=cf parentNode=cf part=cf popover=cf prefix=cf prepend=cf"
     " previousElementSibling=cf previousSibling=cf pseudo=c querySelector=cf querySelectorAll=cf"
     " releaseCapture=f releasePointerCapture=cf remove=cf removeAttribute=cf removeAttributeNS=cf"
     " removeAttributeNode=cf removeChild=cf removeEventListener=cf replaceChild=cf replaceChildren=cf"
     " replaceWith=cf requestFullscreen=cf requestPointerLock=cf role=cf scroll=cf scrollBy=cf"
     " scrollHeight=cf scrollIntoView=cf scrollIntoViewIfNeeded=c scrollLeft=cf scrollLeftMax=f"
     " scrollTo=cf scrollTop=cf scrollTopMax=f scrollWidth=cf setAttribute=cf setAttributeNS=cf"
     " setAttributeNode=cf setAttributeNodeNS=cf setCapture=f setHTML=cf setHTMLUnsafe=cf"
     " setPointerCapture=cf shadowRoot=cf showPopover=cf slot=cf spellcheck=cf startViewTransition=c"
     " style=cf tabIndex=cf tagName=cf textContent=cf title=cf toggleAttribute=cf togglePopover=cf"
     " translate=cf virtualKeyboardPolicy=c webkitMatchesSelector=cf webkitRequestFullScreen=c"
     " webkitRequestFullscreen=c when=c writingSuggestions=c"},
    {"HTMLFieldSetElement.prototype", false, 268,
     " !elements=cf !form=cf !type=cf !validationMessage=cf !validity=cf !willValidate=cf @@toStringTag=cf"
     " checkValidity=cf constructor=cf disabled=cf elements=cf form=cf name=cf reportValidity=cf"
     " setCustomValidity=cf type=cf validationMessage=cf validity=cf willValidate=cf"},
    {"HTMLFormElement", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"HTMLFormElement.prototype", false, 289,
     " !elements=cf !length=cf @@iterator=cf @@toStringTag=cf acceptCharset=cf action=cf autocomplete=cf"
     " checkValidity=cf constructor=cf elements=cf encoding=cf enctype=cf length=cf method=cf name=cf"
     " noValidate=cf rel=cf relList=cf reportValidity=cf requestSubmit=cf reset=cf submit=cf target=cf"},
    {"HTMLImageElement.prototype", false, 433,
     " !complete=cf !currentSrc=cf !naturalHeight=cf !naturalWidth=cf !x=cf !y=cf @@toStringTag=cf"
     " align=cf alt=cf attributionSrc=c border=cf browsingTopics=c complete=cf constructor=cf"
     " crossOrigin=cf currentSrc=cf decode=cf decoding=cf fetchPriority=cf height=cf hspace=cf isMap=cf"
     " loading=cf longDesc=cf lowsrc=cf name=cf naturalHeight=cf naturalWidth=cf referrerPolicy=cf"
     " sizes=cf src=cf srcset=cf useMap=cf vspace=cf width=cf x=cf y=cf"},
    {"HTMLInputElement", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"HTMLInputElement.prototype", false, 979,
     " !form=cf !labels=cf !list=cf !textLength=f !validationMessage=cf !validity=cf !webkitEntries=cf"
     " !willValidate=cf @@toStringTag=cf accept=cf align=cf alt=cf autocomplete=cf checkValidity=cf"
     " checked=cf colorSpace=f constructor=cf createValueRange=c defaultChecked=cf defaultValue=cf"
     " dirName=cf disabled=cf files=cf form=cf formAction=cf formEnctype=cf formMethod=cf"
     " formNoValidate=cf formTarget=cf height=cf incremental=c indeterminate=cf labels=cf list=cf max=cf"
     " maxLength=cf min=cf minLength=cf multiple=cf name=cf pattern=cf placeholder=cf"
     " popoverTargetAction=cf popoverTargetElement=cf readOnly=cf reportValidity=cf required=cf select=cf"
     " selectionDirection=cf selectionEnd=cf selectionStart=cf setCustomValidity=cf setRangeText=cf"
     " setSelectionRange=cf showPicker=cf size=cf src=cf step=cf stepDown=cf stepUp=cf textLength=f"
     " type=cf useMap=cf validationMessage=cf validity=cf value=cf valueAsDate=cf valueAsNumber=cf"
     " webkitEntries=cf webkitdirectory=cf width=cf willValidate=cf"},
    {"HTMLLabelElement.prototype", false, 83,
     " !control=cf !form=cf @@toStringTag=cf constructor=cf control=cf form=cf htmlFor=cf"},
    {"HTMLOptionElement.prototype", false, 137,
     " !form=cf !index=cf @@toStringTag=cf constructor=cf defaultSelected=cf disabled=cf form=cf index=cf"
     " label=cf selected=cf text=cf value=cf"},
    {"HTMLOtherElement.prototype", false, 6801,
     " !ERROR=cf !HAVE_CURRENT_DATA=cf !HAVE_ENOUGH_DATA=cf !HAVE_FUTURE_DATA=cf !HAVE_METADATA=cf"
     " !HAVE_NOTHING=cf !LOADED=cf !LOADING=cf !NETWORK_EMPTY=cf !NETWORK_IDLE=cf !NETWORK_LOADING=cf"
     " !NETWORK_NO_SOURCE=cf !NONE=cf !areas=cf !buffered=cf !cellIndex=cf !cells=cf !complete=cf"
     " !content=cf !contentDocument=cf !contentWindow=cf !control=cf !currentSrc=cf !duration=cf"
     " !elements=cf !ended=cf !error=cf !featurePolicy=c !form=cf !index=cf !initialPermissionStatus=c"
     " !invalidReason=c !isValid=c !labels=cf !length=cf !list=cf !mediaKeys=cf !mozAudioCaptured=f"
     " !mozDecodedFrames=f !mozFragmentEnd=f !mozFrameDelay=f !mozHasAudio=f !mozPaintedFrames=f"
     " !mozParsedFrames=f !mozPresentedFrames=f !naturalHeight=cf !naturalWidth=cf !networkState=cf"
     " !options=cf !origin=cf !paused=cf !permissionStatus=c !played=cf !position=cf !readyState=cf"
     " !remote=c !rowIndex=cf !rows=cf !sectionRowIndex=cf !seekable=cf !seeking=cf !selectedOptions=cf"
     " !sheet=cf !sinkId=cf !stream=c !tBodies=cf !textLength=cf !textTracks=cf !track=cf !type=cf"
     " !validationMessage=cf !validity=cf !videoHeight=cf !videoWidth=cf !webkitAudioDecodedByteCount=c"
     " !webkitDecodedFrameCount=c !webkitDroppedFrameCount=c !webkitEntries=cf"
     " !webkitVideoDecodedByteCount=c !willValidate=cf !x=cf !y=cf #ERROR=cf #HAVE_CURRENT_DATA=cf"
     " #HAVE_ENOUGH_DATA=cf #HAVE_FUTURE_DATA=cf #HAVE_METADATA=cf #HAVE_NOTHING=cf #LOADED=cf #LOADING=cf"
     " #NETWORK_EMPTY=cf #NETWORK_IDLE=cf #NETWORK_LOADING=cf #NETWORK_NO_SOURCE=cf #NONE=cf @@iterator=cf"
     " @@toStringTag=cf ERROR=cf HAVE_CURRENT_DATA=cf HAVE_ENOUGH_DATA=cf HAVE_FUTURE_DATA=cf"
     " HAVE_METADATA=cf HAVE_NOTHING=cf LOADED=cf LOADING=cf NETWORK_EMPTY=cf NETWORK_IDLE=cf"
     " NETWORK_LOADING=cf NETWORK_NO_SOURCE=cf NONE=cf aLink=cf abbr=cf accept=cf acceptCharset=cf"
     " accuracymode=c action=cf adAuctionHeaders=c add=cf addTextTrack=cf align=cf allow=cf"
     " allowFullscreen=cf allowPaymentRequest=c alt=cf archive=cf areas=cf as=cf assign=cf"
     " assignedElements=cf assignedNodes=cf async=cf attributionSrc=c autocomplete=cf autolocate=c"
     " autoplay=cf axis=cf background=cf behavior=cf bgColor=cf blocking=c border=cf browsingTopics=c"
     " buffered=cf canPlayType=cf cancelVideoFrameCallback=cf caption=cf captureStream=cf cellIndex=cf"
     " cellPadding=cf cellSpacing=cf cells=cf ch=cf chOff=cf charset=cf checkValidity=cf checked=cf"
     " cite=cf clear=cf close=cf closedBy=cf code=cf codeBase=cf codeType=cf colSpan=cf color=cf"
     " colorSpace=f cols=cf command=cf commandForElement=cf compact=cf complete=cf config=c constructor=cf"
     " content=cf contentDocument=cf contentWindow=cf control=cf controls=cf controlsList=c coords=cf"
     " createCaption=cf createTBody=cf createTFoot=cf createTHead=cf createValueRange=c credentialless=c"
     " crossOrigin=cf csp=c currentSrc=cf currentTime=cf data=cf dateTime=cf declare=cf decode=cf"
     " decoding=cf default=cf defaultChecked=cf defaultMuted=cf defaultPlaybackRate=cf defaultSelected=cf"
     " defaultValue=cf defer=cf deleteCaption=cf deleteCell=cf deleteRow=cf deleteTFoot=cf deleteTHead=cf"
     " dirName=cf direction=cf disablePictureInPicture=cf disableRemotePlayback=c disabled=cf download=cf"
     " duration=cf elements=cf encoding=cf enctype=cf ended=cf error=cf event=cf face=cf fastSeek=f"
     " featurePolicy=c fetchPriority=cf files=cf form=cf formAction=cf formEnctype=cf formMethod=cf"
     " formNoValidate=cf formTarget=cf frame=cf frameBorder=cf getContext=cf getSVGDocument=cf"
     " getVideoPlaybackQuality=cf hash=cf headers=cf height=cf high=cf host=cf hostname=cf href=cf"
     " hrefTranslate=c hreflang=cf hspace=cf htmlFor=cf httpEquiv=cf imageSizes=cf imageSrcset=cf"
     " incremental=c indeterminate=cf index=cf initialPermissionStatus=c innerText=cf insertCell=cf"
     " insertRow=cf integrity=cf interestForElement=c invalidReason=c isMap=cf isValid=c item=cf kind=cf"
     " label=cf labels=cf length=cf link=cf list=cf load=cf loading=cf longDesc=cf loop=cf low=cf"
     " lowsrc=cf marginHeight=cf marginWidth=cf max=cf maxLength=cf media=cf mediaKeys=cf method=cf min=cf"
     " minLength=cf mozAudioCaptured=f mozCaptureStream=f mozCaptureStreamUntilEnded=f mozDecodedFrames=f"
     " mozFragmentEnd=f mozFrameDelay=f mozGetMetadata=f mozHasAudio=f mozOpaque=f mozPaintedFrames=f"
     " mozParsedFrames=f mozPresentedFrames=f mozPrintCallback=f multiple=cf muted=cf name=cf namedItem=cf"
     " naturalHeight=cf naturalWidth=cf networkState=cf noHref=cf noModule=cf noResize=cf noShade=cf"
     " noValidate=cf noWrap=cf onafterprint=cf onbeforeprint=cf onbeforeunload=cf onblur=c oncancel=c"
     " onencrypted=cf onenterpictureinpicture=cf onerror=c onfocus=c ongamepadconnected=cf"
     " ongamepaddisconnected=cf onhashchange=cf onlanguagechange=cf onleavepictureinpicture=cf onload=c"
     " onlocation=c onmessage=cf onmessageerror=cf onoffline=cf ononline=cf onpagehide=cf onpageshow=cf"
     " onpopstate=cf onpromptaction=c onpromptdismiss=c onrejectionhandled=cf onresize=c onscroll=c"
     " onstorage=cf onstream=c ontrack=c onunhandledrejection=cf onunload=cf onvalidationstatuschange=c"
     " onwaitingforkey=cf open=cf optimum=cf options=cf origin=cf password=cf pathname=cf pattern=cf"
     " pause=cf paused=cf permissionStatus=c ping=cf placeholder=cf play=cf playbackRate=cf played=cf"
     " playsInline=c popoverTargetAction=cf popoverTargetElement=cf port=cf position=cf poster=cf"
     " preload=cf preservesPitch=cf privateToken=c protocol=cf readOnly=cf readyState=cf referrerPolicy=cf"
     " rel=cf relList=cf remote=c remove=cf reportValidity=cf requestClose=cf requestPictureInPicture=cf"
     " requestSubmit=cf requestVideoFrameCallback=cf required=cf reset=cf returnValue=cf rev=cf"
     " reversed=cf rowIndex=cf rowSpan=cf rows=cf rules=cf sandbox=cf scheme=cf scope=cf scrollAmount=cf"
     " scrollDelay=cf scrolling=cf search=cf sectionRowIndex=cf seekable=cf seeking=cf select=cf"
     " selected=cf selectedIndex=cf selectedOptions=cf selectionDirection=cf selectionEnd=cf"
     " selectionStart=cf setConstraints=c setCustomValidity=cf setMediaKeys=cf setRangeText=cf"
     " setSelectionRange=cf setSinkId=cf shadowRootClonable=cf shadowRootCustomElementRegistry=c"
     " shadowRootDelegatesFocus=cf shadowRootMode=cf shadowRootReferenceTarget=c shadowRootSerializable=cf"
     " shadowRootSlotAssignment=cf shape=cf sheet=cf show=cf showModal=cf showPicker=cf sinkId=cf size=cf"
     " sizes=cf span=cf src=cf srcObject=cf srcdoc=cf srclang=cf srcset=cf standby=cf start=cf step=cf"
     " stepDown=cf stepUp=cf stop=cf stream=c submit=cf summary=cf tBodies=cf tFoot=cf tHead=cf target=cf"
     " text=cf textContent=cf textLength=cf textTracks=cf toBlob=cf toDataURL=cf toString=cf track=cf"
     " transferControlToOffscreen=cf trueSpeed=cf type=cf useMap=cf username=cf vAlign=cf vLink=cf"
     " validationMessage=cf validity=cf value=cf valueAsDate=cf valueAsNumber=cf valueType=cf version=cf"
     " videoHeight=cf videoWidth=cf volume=cf vspace=cf watch=c webkitAudioDecodedByteCount=c"
     " webkitDecodedFrameCount=c webkitDroppedFrameCount=c webkitEntries=cf webkitVideoDecodedByteCount=c"
     " webkitdirectory=cf width=cf willValidate=cf wrap=cf x=cf y=cf"},
    {"HTMLSelectElement.prototype", false, 481,
     " !form=cf !labels=cf !options=cf !selectedOptions=cf !type=cf !validationMessage=cf !validity=cf"
     " !willValidate=cf 0=cf @@iterator=cf @@toStringTag=cf add=cf autocomplete=cf checkValidity=cf"
     " constructor=cf disabled=cf form=cf item=cf labels=cf length=cf multiple=cf name=cf namedItem=cf"
     " options=cf remove=cf reportValidity=cf required=cf selectedIndex=cf selectedOptions=cf"
     " setCustomValidity=cf showPicker=cf size=cf type=cf validationMessage=cf validity=cf value=cf"
     " willValidate=cf"},
    {"HTMLTemplateElement.prototype", false, 249,
     " !content=cf @@toStringTag=cf constructor=cf content=cf htmlFor=c shadowRootClonable=cf"
     " shadowRootCustomElementRegistry=c shadowRootDelegatesFocus=cf shadowRootMode=cf"
     " shadowRootReferenceTarget=c shadowRootSerializable=cf shadowRootSlotAssignment=cf"},
    {"HTMLTextAreaElement.prototype", false, 556,
     " !form=cf !labels=cf !textLength=cf !type=cf !validationMessage=cf !validity=cf !willValidate=cf"
     " @@toStringTag=cf autocomplete=cf checkValidity=cf cols=cf constructor=cf createValueRange=c"
     " defaultValue=cf dirName=cf disabled=cf form=cf labels=cf maxLength=cf minLength=cf name=cf"
     " placeholder=cf readOnly=cf reportValidity=cf required=cf rows=cf select=cf selectionDirection=cf"
     " selectionEnd=cf selectionStart=cf setCustomValidity=cf setRangeText=cf setSelectionRange=cf"
     " textLength=cf type=cf validationMessage=cf validity=cf value=cf willValidate=cf wrap=cf"},
    {"HTMLUListElement.prototype", false, 51,
     " @@toStringTag=cf compact=cf constructor=cf type=cf"},
    {"Hash.prototype", false, 1719,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 !writableBuffer=n !writableCorked=12-26"
     " !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n !writableLength=n"
     " !writableNeedDrain=14-26 !writableObjectMode=14-26 @@asyncDispose=18-26 @@asyncIterator=n"
     " _destroy=n _events=n _eventsCount=n _final=15-26 _flush=n _handle=10-11 _maxListeners=n _options=n"
     " _read=n _readableState=n _transform=n _transformState=10-14 _undestroy=n _writableState=n _write=n"
     " _writev=n addListener=n asIndexedPairs=16-20 closed=18-26 compose=18-26 constructor=n copy=12-26"
     " cork=n destroy=n destroyed=n digest=n drop=16-26 emit=n end=n errored=18-26 eventNames=n"
     " every=16-26 filter=16-26 find=16-26 flatMap=16-26 forEach=16-26 getMaxListeners=n isPaused=n"
     " iterator=16-26 listenerCount=n listeners=n map=16-26 off=n on=n once=n pause=n paused=12-13 pipe=n"
     " pipesCount=13-13 prependListener=n prependOnceListener=n push=n rawListeners=n read=n"
     " readable=10-11,14-26 readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26"
     " readableEncoding=12-26 readableEnded=12-26 readableFlowing=n readableHighWaterMark=n"
     " readableLength=n readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n"
     " resume=n setDefaultEncoding=n setEncoding=n setMaxListeners=n some=16-26 take=16-26 toArray=16-26"
     " uncork=n unpipe=n unshift=n update=n wrap=n writable=10-11,14-26 writableBuffer=n"
     " writableCorked=12-26 writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=n"
     " writableLength=n writableNeedDrain=14-26 writableObjectMode=14-26 write=n"},
    {"Headers", false, 114,
     " !length=18-26cf !name=18-26cf !prototype=18-26cf #prototype=18-26cf length=18-26cf name=18-26cf"
     " prototype=18-26cf"},
    {"Headers.prototype", false, 208,
     " @@iterator=18-26cf @@toStringTag=18-26cf append=18-26cf constructor=18-26cf delete=18-26cf"
     " entries=18-26cf forEach=18-26cf get=18-26cf getSetCookie=18-26cf has=18-26cf keys=18-26cf"
     " set=18-26cf values=18-26cf"},
    {"Hmac.prototype", false, 1708,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 !writableBuffer=n !writableCorked=12-26"
     " !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n !writableLength=n"
     " !writableNeedDrain=14-26 !writableObjectMode=14-26 @@asyncDispose=18-26 @@asyncIterator=n"
     " _destroy=n _events=n _eventsCount=n _final=15-26 _flush=n _handle=10-11 _maxListeners=n _options=n"
     " _read=n _readableState=n _transform=n _transformState=10-14 _undestroy=n _writableState=n _write=n"
     " _writev=n addListener=n asIndexedPairs=16-20 closed=18-26 compose=18-26 constructor=n cork=n"
     " destroy=n destroyed=n digest=n drop=16-26 emit=n end=n errored=18-26 eventNames=n every=16-26"
     " filter=16-26 find=16-26 flatMap=16-26 forEach=16-26 getMaxListeners=n isPaused=n iterator=16-26"
     " listenerCount=n listeners=n map=16-26 off=n on=n once=n pause=n paused=12-13 pipe=n"
     " pipesCount=13-13 prependListener=n prependOnceListener=n push=n rawListeners=n read=n"
     " readable=10-11,14-26 readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26"
     " readableEncoding=12-26 readableEnded=12-26 readableFlowing=n readableHighWaterMark=n"
     " readableLength=n readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n"
     " resume=n setDefaultEncoding=n setEncoding=n setMaxListeners=n some=16-26 take=16-26 toArray=16-26"
     " uncork=n unpipe=n unshift=n update=n wrap=n writable=10-11,14-26 writableBuffer=n"
     " writableCorked=12-26 writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=n"
     " writableLength=n writableNeedDrain=14-26 writableObjectMode=14-26 write=n"},
    {"HttpServer", false, 553,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n #prototype=n EventEmitter=12-26"
     " EventEmitterAsyncResource=16-26 addAbortListener=18-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 defaultMaxListeners=12-26 errorMonitor=12-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " prototype=n setMaxListeners=14-26 super_=10-11 usingDomains=12-26"},
    {"HttpServer.prototype", false, 1112,
     " !listening=n @@asyncDispose=18-26 _connectionKey=n _connections=n _emitCloseIfDrained=n _events=n"
     " _eventsCount=n _handle=n _listen2=n _listeningId=20-26 _maxListeners=n _setupWorker=n _unref=n"
     " _usingWorkers=n _workers=n addListener=n address=n allowHalfOpen=n close=n"
     " closeAllConnections=18-26 closeIdleConnections=18-26 connections=10-14"
     " connectionsCheckingInterval=18-26 constructor=n domain=n emit=n eventNames=n getConnections=n"
     " getMaxListeners=n headersTimeout=n highWaterMark=18-26 httpAllowHalfOpen=n httpValidation=26-26"
     " insecureHTTPParser=10-10,12-26 joinDuplicateHeaders=18-26 keepAlive=16-26"
     " keepAliveInitialDelay=16-26 keepAliveTimeout=n keepAliveTimeoutBuffer=22-26 listen=n listenFD=10-11"
     " listenerCount=n listeners=n listening=n maxHeaderSize=13-26 maxHeadersCount=n"
     " maxRequestsPerSocket=16-26 noDelay=16-26 off=n on=n once=n pauseOnConnect=n prependListener=n"
     " prependOnceListener=n rawListeners=n ref=n rejectNonStandardBodyWrites=18-26 removeAllListeners=n"
     " removeListener=n requestTimeout=14-26 requireHostHeader=20-26 setMaxListeners=n setTimeout=n"
     " shouldUpgradeCallback=22-26 timeout=n unref=n"},
    {"IdleDeadline", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"IdleDeadline.prototype", false, 78,
     " !didTimeout=cf @@toStringTag=cf constructor=cf didTimeout=cf timeRemaining=cf"},
    {"Immediate.prototype", false, 117,
     " @@dispose=18-26 _argv=n _destroyed=n _idleNext=n _idlePrev=n _onImmediate=n constructor=n"
     " hasRef=11-26 ref=n unref=n"},
    {"IncomingMessage", false, 1071,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26"
     " ReadableState=12-26 Stream=12-26 Transform=12-26 Writable=12-26 _fromList=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " from=12-26 fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"IncomingMessage.prototype", false, 1734,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 !signal=24-24,26-26 #connection=13-26 #headers=15-26"
     " #headersDistinct=16-16,18-26 #trailers=15-26 #trailersDistinct=16-16,18-26 @@asyncDispose=18-26"
     " @@asyncIterator=n _addHeaderLine=n _addHeaderLineDistinct=16-16,18-26 _addHeaderLines=n"
     " _consuming=n _destroy=n _dump=n _dumpAndCloseReadable=24-26 _dumped=n _events=n _eventsCount=n"
     " _maxListeners=n _read=n _readableState=n _undestroy=n aborted=n addListener=n asIndexedPairs=16-20"
     " client=n closed=18-26 complete=n compose=18-26 connection=n constructor=n destroy=n destroyed=n"
     " domain=n drop=16-26 emit=n errored=18-26 eventNames=n every=16-26 filter=16-26 find=16-26"
     " flatMap=16-26 forEach=16-26 getMaxListeners=n headers=n headersDistinct=16-16,18-26 httpVersion=n"
     " httpVersionMajor=n httpVersionMinor=n isPaused=n iterator=16-26 joinDuplicateHeaders=18-26"
     " listenerCount=n listeners=n map=16-26 method=n off=n on=n once=n pause=n paused=12-13 pipe=n"
     " pipesCount=13-13 prependListener=n prependOnceListener=n push=n rawHeaders=n rawListeners=n"
     " rawTrailers=n read=n readable=n readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26"
     " readableEncoding=12-26 readableEnded=12-26 readableFlowing=n readableHighWaterMark=n"
     " readableLength=n readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n req=n"
     " resume=n setEncoding=n setMaxListeners=n setTimeout=n signal=24-24,26-26 socket=n some=16-26"
     " statusCode=n statusMessage=n take=16-26 toArray=16-26 trailers=n trailersDistinct=16-16,18-26"
     " unpipe=n unshift=n upgrade=n url=n wrap=n"},
    {"InputEvent.prototype", false, 1188,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SCROLL_PAGE_DOWN=f !SCROLL_PAGE_UP=f !SHIFT_MASK=f !bubbles=cf !cancelable=cf"
     " !composed=cf !currentTarget=cf !data=cf !dataTransfer=cf !defaultPrevented=cf !detail=cf"
     " !eventPhase=cf !explicitOriginalTarget=f !inputType=cf !isComposing=cf !layerX=f !layerY=f"
     " !originalTarget=f !pseudoTarget=c !rangeOffset=f !rangeParent=f !sourceCapabilities=c"
     " !srcElement=cf !target=cf !timeStamp=cf !type=cf !view=cf !which=cf @@toStringTag=cf ALT_MASK=f"
     " AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf"
     " SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f SHIFT_MASK=f bubbles=cf cancelBubble=cf cancelable=cf"
     " composed=cf composedPath=cf constructor=cf currentTarget=cf data=cf dataTransfer=cf"
     " defaultPrevented=cf detail=cf eventPhase=cf explicitOriginalTarget=f getTargetRanges=cf"
     " initEvent=cf initUIEvent=cf inputType=cf isComposing=cf layerX=f layerY=f originalTarget=f"
     " preventDefault=cf pseudoTarget=c rangeOffset=f rangeParent=f returnValue=cf sourceCapabilities=c"
     " srcElement=cf stopImmediatePropagation=cf stopPropagation=cf target=cf timeStamp=cf type=cf view=cf"
     " which=cf"},
    {"Int16Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Int16Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Int32Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Int32Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Int8Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Int8Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Interface", false, 553,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n #prototype=n EventEmitter=12-26"
     " EventEmitterAsyncResource=16-26 addAbortListener=18-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 defaultMaxListeners=12-26 errorMonitor=12-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " prototype=n setMaxListeners=14-26 super_=10-11 usingDomains=12-26"},
    {"Interface.prototype", false, 1384,
     " !columns=n !historySize=24-26 !isFlushing=24-26 #_decoder=17-26 #_line_buffer=17-26"
     " #_oldPrompt=17-26 #_previousKey=17-26 #_prompt=17-26 #_questionCallback=17-26 #_sawKeyPress=17-26"
     " #_sawReturnAt=17-26 @@asyncIterator=n @@dispose=22-26 _addHistory=n _decoder=n _deleteLeft=n"
     " _deleteLineLeft=n _deleteLineRight=n _deleteRight=n _deleteWordLeft=n _deleteWordRight=n _events=n"
     " _eventsCount=n _getCursorPos=n _getDisplayPos=n _historyNext=n _historyPrev=n _insertString=n"
     " _line=n _line_buffer=17-26 _maxListeners=n _moveCursor=n _normalWrite=n _oldPrompt=17-26 _onLine=n"
     " _previousKey=n _prompt=n _questionCallback=17-26 _questionCancel=14-14 _refreshLine=n"
     " _sawKeyPress=n _sawReturnAt=n _setRawMode=n _tabComplete=n _ttyWrite=n _wordLeft=n _wordRight=n"
     " _writeToOutput=n addListener=n clearLine=n close=n columns=n completer=17-26 constructor=n"
     " crlfDelay=n domain=n emit=n escapeCodeTimeout=n eventNames=n getCursorPos=12-26 getMaxListeners=n"
     " getPrompt=14-26 history=14-26 historyIndex=24-26 historyManager=24-26 historySize=n input=n"
     " isCompletionEnabled=n isFlushing=24-26 line=14-26 listenerCount=n listeners=n off=n on=n once=n"
     " output=n pause=n prependListener=n prependOnceListener=n prompt=n question=n rawListeners=n"
     " removeAllListeners=n removeHistoryDuplicates=10-22 removeListener=n resume=n setMaxListeners=n"
     " setPrompt=n setupHistoryManager=24-26 tabSize=13-26 terminal=n write=n"},
    {"InternalError", true, 76,
     " captureStackTrace=f isError=f length=f name=f prototype=f stackTraceLimit=f"},
    {"InternalError.prototype", true, 50,
     " constructor=f message=f name=f stack=f toString=f"},
    {"Intl", false, 278,
     " @@toStringTag=15-26cf Collator=ncf DateTimeFormat=ncf DisplayNames=14-26cf DurationFormat=24-26cf"
     " ListFormat=12-26cf Locale=12-26cf NumberFormat=ncf PluralRules=ncf RelativeTimeFormat=12-26cf"
     " Segmenter=16-26cf getCanonicalLocales=ncf supportedValuesOf=18-26cf v8BreakIterator=c"},
    {"Iterator", true, 93,
     " concat=26-26cf from=22-26cf length=22-26cf name=22-26cf prototype=22-26cf zip=cf zipKeyed=cf"},
    {"Iterator.prototype", true, 249,
     " @@dispose=24-26cf @@iterator=ncf @@toStringTag=22-26cf constructor=22-26cf drop=22-26cf"
     " every=22-26cf filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c"
     " map=22-26cf reduce=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"IteratorHelper.prototype", true, 281,
     " @@dispose=24-26cf @@iterator=22-26cf @@toStringTag=22-26cf constructor=22-26cf drop=22-26cf"
     " every=22-26cf filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c"
     " map=22-26cf next=22-26cf reduce=22-26cf return=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"JSON", true, 76,
     " @@toStringTag=ncf isRawJSON=22-26cf parse=ncf rawJSON=22-26cf stringify=ncf"},
    {"KeyboardEvent", false, 708,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f"
     " !DOM_KEY_LOCATION_LEFT=cf !DOM_KEY_LOCATION_NUMPAD=cf !DOM_KEY_LOCATION_RIGHT=cf"
     " !DOM_KEY_LOCATION_STANDARD=cf !META_MASK=f !NONE=cf !SCROLL_PAGE_DOWN=f !SCROLL_PAGE_UP=f"
     " !SHIFT_MASK=f !length=cf !name=cf !prototype=cf #DOM_KEY_LOCATION_LEFT=cf"
     " #DOM_KEY_LOCATION_NUMPAD=cf #DOM_KEY_LOCATION_RIGHT=cf #DOM_KEY_LOCATION_STANDARD=cf #prototype=cf"
     " ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f"
     " DOM_KEY_LOCATION_LEFT=cf DOM_KEY_LOCATION_NUMPAD=cf DOM_KEY_LOCATION_RIGHT=cf"
     " DOM_KEY_LOCATION_STANDARD=cf META_MASK=f NONE=cf SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f SHIFT_MASK=f"
     " length=cf name=cf prototype=cf"},
    {"KeyboardEvent.prototype", false, 1680,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f"
     " !DOM_KEY_LOCATION_LEFT=cf !DOM_KEY_LOCATION_NUMPAD=cf !DOM_KEY_LOCATION_RIGHT=cf"
     " !DOM_KEY_LOCATION_STANDARD=cf !META_MASK=f !NONE=cf !SCROLL_PAGE_DOWN=f !SCROLL_PAGE_UP=f"
     " !SHIFT_MASK=f !altKey=cf !bubbles=cf !cancelable=cf !charCode=cf !code=cf !composed=cf !ctrlKey=cf"
     " !currentTarget=cf !defaultPrevented=cf !detail=cf !eventPhase=cf !explicitOriginalTarget=f"
     " !isComposing=cf !key=cf !keyCode=cf !layerX=f !layerY=f !location=cf !metaKey=cf !originalTarget=f"
     " !pseudoTarget=c !rangeOffset=f !rangeParent=f !repeat=cf !shiftKey=cf !sourceCapabilities=c"
     " !srcElement=cf !target=cf !timeStamp=cf !type=cf !view=cf !which=cf #DOM_KEY_LOCATION_LEFT=cf"
     " #DOM_KEY_LOCATION_NUMPAD=cf #DOM_KEY_LOCATION_RIGHT=cf #DOM_KEY_LOCATION_STANDARD=cf"
     " @@toStringTag=cf ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f"
     " DOM_KEY_LOCATION_LEFT=cf DOM_KEY_LOCATION_NUMPAD=cf DOM_KEY_LOCATION_RIGHT=cf"
     " DOM_KEY_LOCATION_STANDARD=cf META_MASK=f NONE=cf SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f SHIFT_MASK=f"
     " altKey=cf bubbles=cf cancelBubble=cf cancelable=cf charCode=cf code=cf composed=cf composedPath=cf"
     " constructor=cf ctrlKey=cf currentTarget=cf defaultPrevented=cf detail=cf eventPhase=cf"
     " explicitOriginalTarget=f getModifierState=cf initEvent=cf initKeyboardEvent=cf initUIEvent=cf"
     " isComposing=cf key=cf keyCode=cf layerX=f layerY=f location=cf metaKey=cf originalTarget=f"
     " preventDefault=cf pseudoTarget=c rangeOffset=f rangeParent=f repeat=cf returnValue=cf shiftKey=cf"
     " sourceCapabilities=c srcElement=cf stopImmediatePropagation=cf stopPropagation=cf target=cf"
     " timeStamp=cf type=cf view=cf which=cf"},
    {"Map", true, 64,
     " @@species=ncf groupBy=22-26cf length=ncf name=ncf prototype=ncf"},
    {"Map.prototype", true, 195,
     " @@iterator=ncf @@toStringTag=ncf clear=ncf constructor=ncf delete=ncf entries=ncf forEach=ncf"
     " get=ncf getOrInsert=26-26cf getOrInsertComputed=26-26cf has=ncf keys=ncf set=ncf size=ncf"
     " values=ncf"},
    {"MapIterator.prototype", true, 254,
     " @@dispose=24-26cf @@iterator=ncf @@toStringTag=ncf constructor=22-26cf drop=22-26cf every=22-26cf"
     " filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c map=22-26cf next=ncf"
     " reduce=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"Math", true, 444,
     " @@toStringTag=ncf E=ncf LN10=ncf LN2=ncf LOG10E=ncf LOG2E=ncf PI=ncf SQRT1_2=ncf SQRT2=ncf abs=ncf"
     " acos=ncf acosh=ncf asin=ncf asinh=ncf atan=ncf atan2=ncf atanh=ncf cbrt=ncf ceil=ncf clz32=ncf"
     " cos=ncf cosh=ncf exp=ncf expm1=ncf f16round=24-26cf floor=ncf fround=ncf hypot=ncf imul=ncf log=ncf"
     " log10=ncf log1p=ncf log2=ncf max=ncf min=ncf pow=ncf random=ncf round=ncf sign=ncf sin=ncf sinh=ncf"
     " sqrt=ncf sumPrecise=cf tan=ncf tanh=ncf trunc=ncf"},
    {"MessageChannel", false, 200,
     " !arguments=11-24 !caller=11-24 !length=11-26cf !name=11-26cf !prototype=cf #arguments=11-24"
     " #caller=11-24 #prototype=11-26cf arguments=11-24 caller=11-24 length=11-26cf name=11-26cf"
     " prototype=11-26cf"},
    {"MessageChannel.prototype", false, 85,
     " !port1=cf !port2=cf @@toStringTag=cf constructor=11-26cf port1=11-26cf port2=11-26cf"},
    {"MessageEvent", false, 380,
     " !ALT_MASK=f !AT_TARGET=20-26cf !BUBBLING_PHASE=20-26cf !CAPTURING_PHASE=20-26cf !CONTROL_MASK=f"
     " !META_MASK=f !NONE=20-26cf !SHIFT_MASK=f !length=15-26cf !name=15-26cf !prototype=15-26cf"
     " #prototype=15-26cf ALT_MASK=f AT_TARGET=15-26cf BUBBLING_PHASE=15-26cf CAPTURING_PHASE=15-26cf"
     " CONTROL_MASK=f META_MASK=f NONE=15-26cf SHIFT_MASK=f length=15-26cf name=15-26cf prototype=15-26cf"},
    {"MessageEvent.prototype", false, 1161,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=15-26cf !cancelable=15-26cf !composed=15-26cf"
     " !currentTarget=15-26cf !data=15-26cf !defaultPrevented=15-26cf !eventPhase=15-26cf"
     " !explicitOriginalTarget=f !isTrusted=18-26 !lastEventId=15-26cf !origin=15-26cf !originalTarget=f"
     " !ports=15-26cf !returnValue=15-20 !source=15-26cf !srcElement=15-26cf !target=15-26cf"
     " !timeStamp=15-26cf !type=15-26cf !userActivation=c @@toStringTag=15-26cf ALT_MASK=f AT_TARGET=cf"
     " BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf SHIFT_MASK=f"
     " bubbles=15-26cf cancelBubble=15-26cf cancelable=15-26cf composed=15-26cf composedPath=15-26cf"
     " constructor=15-26cf currentTarget=15-26cf data=15-26cf defaultPrevented=15-26cf eventPhase=15-26cf"
     " explicitOriginalTarget=f initEvent=20-26cf initMessageEvent=22-26cf isTrusted=18-26"
     " lastEventId=15-26cf origin=15-26cf originalTarget=f ports=15-26cf preventDefault=15-26cf"
     " returnValue=15-26cf source=15-26cf srcElement=15-26cf stopImmediatePropagation=15-26cf"
     " stopPropagation=15-26cf target=15-26cf timeStamp=15-26cf type=15-26cf userActivation=c"},
    {"MessagePort", false, 387,
     " !arguments=11-24 !caller=11-24 !length=11-26cf !name=11-26cf !prototype=cf #arguments=11-24"
     " #caller=11-24 #prototype=11-26cf EventEmitter=11-13 arguments=11-24 caller=11-24"
     " captureRejectionSymbol=12-13 captureRejections=12-13 defaultMaxListeners=11-26 errorMonitor=12-13"
     " init=11-13 length=11-26cf listenerCount=11-13 name=11-26cf on=12-13 once=11-13 prototype=11-26cf"
     " usingDomains=11-13"},
    {"MessagePort.prototype", false, 576,
     " @@toStringTag=14-26cf _events=11-13 _eventsCount=11-13 _maxListeners=11-13 addEventListener=14-26cf"
     " addListener=11-26 close=11-26cf constructor=11-26cf dispatchEvent=14-26cf emit=11-26"
     " eventNames=11-26 getMaxListeners=11-26 hasRef=16-16,18-26 listenerCount=11-26 listeners=11-13"
     " off=11-26 on=11-26 once=11-26 onmessage=11-26cf onmessageerror=14-26cf postMessage=11-26cf"
     " prependListener=11-13 prependOnceListener=11-13 rawListeners=11-13 ref=11-26"
     " removeAllListeners=11-26 removeEventListener=14-26cf removeListener=11-26 setMaxListeners=11-26"
     " start=11-26cf unref=11-26 when=c"},
    {"MouseEvent", false, 807,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !MOZ_SOURCE_CURSOR=f !MOZ_SOURCE_ERASER=f !MOZ_SOURCE_KEYBOARD=f !MOZ_SOURCE_MOUSE=f"
     " !MOZ_SOURCE_PEN=f !MOZ_SOURCE_TOUCH=f !MOZ_SOURCE_UNKNOWN=f !NONE=cf !SCROLL_PAGE_DOWN=f"
     " !SCROLL_PAGE_UP=f !SHIFT_MASK=f !length=cf !name=cf !prototype=cf #MOZ_SOURCE_CURSOR=f"
     " #MOZ_SOURCE_ERASER=f #MOZ_SOURCE_KEYBOARD=f #MOZ_SOURCE_MOUSE=f #MOZ_SOURCE_PEN=f"
     " #MOZ_SOURCE_TOUCH=f #MOZ_SOURCE_UNKNOWN=f #prototype=cf ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf"
     " CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f MOZ_SOURCE_CURSOR=f MOZ_SOURCE_ERASER=f"
     " MOZ_SOURCE_KEYBOARD=f MOZ_SOURCE_MOUSE=f MOZ_SOURCE_PEN=f MOZ_SOURCE_TOUCH=f MOZ_SOURCE_UNKNOWN=f"
     " NONE=cf SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f SHIFT_MASK=f length=cf name=cf prototype=cf"},
    {"MouseEvent.prototype", false, 2091,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !MOZ_SOURCE_CURSOR=f !MOZ_SOURCE_ERASER=f !MOZ_SOURCE_KEYBOARD=f !MOZ_SOURCE_MOUSE=f"
     " !MOZ_SOURCE_PEN=f !MOZ_SOURCE_TOUCH=f !MOZ_SOURCE_UNKNOWN=f !NONE=cf !SCROLL_PAGE_DOWN=f"
     " !SCROLL_PAGE_UP=f !SHIFT_MASK=f !altKey=cf !bubbles=cf !button=cf !buttons=cf !cancelable=cf"
     " !clientX=cf !clientY=cf !composed=cf !ctrlKey=cf !currentTarget=cf !defaultPrevented=cf !detail=cf"
     " !eventPhase=cf !explicitOriginalTarget=f !fromElement=c !layerX=cf !layerY=cf !metaKey=cf"
     " !movementX=cf !movementY=cf !mozInputSource=f !mozPressure=f !offsetX=cf !offsetY=cf"
     " !originalTarget=f !pageX=cf !pageY=cf !pseudoTarget=c !rangeOffset=f !rangeParent=f"
     " !relatedTarget=cf !screenX=cf !screenY=cf !shiftKey=cf !sourceCapabilities=c !srcElement=cf"
     " !target=cf !timeStamp=cf !toElement=c !type=cf !view=cf !which=cf !x=cf !y=cf #MOZ_SOURCE_CURSOR=f"
     " #MOZ_SOURCE_ERASER=f #MOZ_SOURCE_KEYBOARD=f #MOZ_SOURCE_MOUSE=f #MOZ_SOURCE_PEN=f"
     " #MOZ_SOURCE_TOUCH=f #MOZ_SOURCE_UNKNOWN=f @@toStringTag=cf ALT_MASK=f AT_TARGET=cf"
     " BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f MOZ_SOURCE_CURSOR=f"
     " MOZ_SOURCE_ERASER=f MOZ_SOURCE_KEYBOARD=f MOZ_SOURCE_MOUSE=f MOZ_SOURCE_PEN=f MOZ_SOURCE_TOUCH=f"
     " MOZ_SOURCE_UNKNOWN=f NONE=cf SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f SHIFT_MASK=f altKey=cf bubbles=cf"
     " button=cf buttons=cf cancelBubble=cf cancelable=cf clientX=cf clientY=cf composed=cf"
     " composedPath=cf constructor=cf ctrlKey=cf currentTarget=cf defaultPrevented=cf detail=cf"
     " eventPhase=cf explicitOriginalTarget=f fromElement=c getModifierState=cf initEvent=cf"
     " initMouseEvent=cf initNSMouseEvent=f initUIEvent=cf layerX=cf layerY=cf metaKey=cf movementX=cf"
     " movementY=cf mozInputSource=f mozPressure=f offsetX=cf offsetY=cf originalTarget=f pageX=cf"
     " pageY=cf preventDefault=cf pseudoTarget=c rangeOffset=f rangeParent=f relatedTarget=cf"
     " returnValue=cf screenX=cf screenY=cf shiftKey=cf sourceCapabilities=c srcElement=cf"
     " stopImmediatePropagation=cf stopPropagation=cf target=cf timeStamp=cf toElement=c type=cf view=cf"
     " which=cf x=cf y=cf"},
    {"MutationObserver", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"MutationObserver.prototype", false, 72,
     " @@toStringTag=cf constructor=cf disconnect=cf observe=cf takeRecords=cf"},
    {"MutationRecord", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"MutationRecord.prototype", false, 307,
     " !addedNodes=cf !attributeName=cf !attributeNamespace=cf !nextSibling=cf !oldValue=cf"
     " !previousSibling=cf !removedNodes=cf !target=cf !type=cf @@toStringTag=cf addedNodes=cf"
     " attributeName=cf attributeNamespace=cf constructor=cf nextSibling=cf oldValue=cf previousSibling=cf"
     " removedNodes=cf target=cf type=cf"},
    {"Node", false, 1444,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #ATTRIBUTE_NODE=cf"
     " #CDATA_SECTION_NODE=cf #COMMENT_NODE=cf #DOCUMENT_FRAGMENT_NODE=cf #DOCUMENT_NODE=cf"
     " #DOCUMENT_POSITION_CONTAINED_BY=cf #DOCUMENT_POSITION_CONTAINS=cf"
     " #DOCUMENT_POSITION_DISCONNECTED=cf #DOCUMENT_POSITION_FOLLOWING=cf"
     " #DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf #DOCUMENT_POSITION_PRECEDING=cf"
     " #DOCUMENT_TYPE_NODE=cf #ELEMENT_NODE=cf #ENTITY_NODE=cf #ENTITY_REFERENCE_NODE=cf #NOTATION_NODE=cf"
     " #PROCESSING_INSTRUCTION_NODE=cf #TEXT_NODE=cf #prototype=cf ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf"
     " COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf DOCUMENT_POSITION_CONTAINED_BY=cf"
     " DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf DOCUMENT_POSITION_FOLLOWING=cf"
     " DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf"
     " ELEMENT_NODE=cf ENTITY_NODE=cf ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf"
     " PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf name=cf prototype=cf"},
    {"Node.prototype", false, 2098,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !baseURI=cf !childNodes=cf !firstChild=cf"
     " !isConnected=cf !lastChild=cf !nextSibling=cf !nodeName=cf !nodeType=cf !ownerDocument=cf"
     " !parentElement=cf !parentNode=cf !previousSibling=cf #ATTRIBUTE_NODE=cf #CDATA_SECTION_NODE=cf"
     " #COMMENT_NODE=cf #DOCUMENT_FRAGMENT_NODE=cf #DOCUMENT_NODE=cf #DOCUMENT_POSITION_CONTAINED_BY=cf"
     " #DOCUMENT_POSITION_CONTAINS=cf #DOCUMENT_POSITION_DISCONNECTED=cf #DOCUMENT_POSITION_FOLLOWING=cf"
     " #DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf #DOCUMENT_POSITION_PRECEDING=cf"
     " #DOCUMENT_TYPE_NODE=cf #ELEMENT_NODE=cf #ENTITY_NODE=cf #ENTITY_REFERENCE_NODE=cf #NOTATION_NODE=cf"
     " #PROCESSING_INSTRUCTION_NODE=cf #TEXT_NODE=cf @@toStringTag=cf ATTRIBUTE_NODE=cf"
     " CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf"
     " addEventListener=cf appendChild=cf baseURI=cf childNodes=cf cloneNode=cf compareDocumentPosition=cf"
     " constructor=cf contains=cf dispatchEvent=cf firstChild=cf getRootNode=cf hasChildNodes=cf"
     " insertBefore=cf isConnected=cf isDefaultNamespace=cf isEqualNode=cf isSameNode=cf lastChild=cf"
     " lookupNamespaceURI=cf lookupPrefix=cf nextSibling=cf nodeName=cf nodeType=cf nodeValue=cf"
     " normalize=cf ownerDocument=cf parentElement=cf parentNode=cf previousSibling=cf removeChild=cf"
     " removeEventListener=cf replaceChild=cf textContent=cf when=c"},
    {"NodeList", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"NodeList.prototype", false, 115,
     " !length=cf @@iterator=cf @@toStringTag=cf constructor=cf entries=cf forEach=cf item=cf keys=cf"
     " length=cf values=cf"},
    {"Number", true, 251,
     " EPSILON=ncf MAX_SAFE_INTEGER=ncf MAX_VALUE=ncf MIN_SAFE_INTEGER=ncf MIN_VALUE=ncf"
     " NEGATIVE_INFINITY=ncf NaN=ncf POSITIVE_INFINITY=ncf isFinite=ncf isInteger=ncf isNaN=ncf"
     " isSafeInteger=ncf length=ncf name=ncf parseFloat=ncf parseInt=ncf prototype=ncf"},
    {"Number.prototype", true, 106,
     " constructor=ncf toExponential=ncf toFixed=ncf toLocaleString=ncf toPrecision=ncf toString=ncf"
     " valueOf=ncf"},
    {"Object", true, 418,
     " assign=ncf create=ncf defineProperties=ncf defineProperty=ncf entries=ncf freeze=ncf"
     " fromEntries=12-26cf getOwnPropertyDescriptor=ncf getOwnPropertyDescriptors=ncf"
     " getOwnPropertyNames=ncf getOwnPropertySymbols=ncf getPrototypeOf=ncf groupBy=22-26cf hasOwn=16-26cf"
     " is=ncf isExtensible=ncf isFrozen=ncf isSealed=ncf keys=ncf length=ncf name=ncf"
     " preventExtensions=ncf prototype=ncf seal=ncf setPrototypeOf=ncf values=ncf"},
    {"Object.prototype", true, 220,
     " __defineGetter__=ncf __defineSetter__=ncf __lookupGetter__=ncf __lookupSetter__=ncf __proto__=ncf"
     " constructor=ncf hasOwnProperty=ncf isPrototypeOf=ncf propertyIsEnumerable=ncf toLocaleString=ncf"
     " toString=ncf valueOf=ncf"},
    {"OutgoingMessage", false, 987,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26 Stream=12-26"
     " Transform=12-26 Writable=12-26 _isArrayBufferView=20-26 _isUint8Array=12-26"
     " _uint8ArrayToBuffer=12-26 addAbortListener=18-26 addAbortSignal=15-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 compose=16-26 defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26"
     " errorMonitor=12-26 finished=12-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 usingDomains=12-26"},
    {"OutgoingMessage.prototype", false, 1889,
     " !closed=18-26 !errored=18-26 !headersSent=n !writableCorked=12-26 !writableEnded=12-26"
     " !writableFinished=12-26 !writableHighWaterMark=12-26 !writableLength=12-26 !writableNeedDrain=14-26"
     " !writableObjectMode=12-26 #_headerNames=10-22 #_headers=10-22 #closed=18-26 #connection=13-26"
     " #errored=18-26 #socket=22-26 #writableCorked=12-26 #writableEnded=12-26 #writableFinished=12-26"
     " #writableHighWaterMark=12-26 #writableLength=12-26 #writableNeedDrain=14-26"
     " #writableObjectMode=12-26 _closed=15-26 _contentLength=n _defaultKeepAlive=12-12,14-26 _events=n"
     " _eventsCount=n _finish=n _flush=n _flushOutput=n _hasBody=n _header=n _headerNames=10-22"
     " _headerSent=n _headers=10-22 _implicitHeader=n _isLenientHeaderValidation=26-26"
     " _keepAliveTimeout=12-12,14-26 _last=n _maxListeners=n _onPendingData=n _removedConnection=n"
     " _removedContLen=n _removedTE=n _renderHeaders=n _send=n _storeHeader=n _trailer=n _writeRaw=n"
     " addListener=n addTrailers=n appendHeader=16-16,18-26 chunkedEncoding=n closed=18-26 connection=n"
     " constructor=n cork=12-26 destroy=n destroyed=14-26 domain=n emit=n end=n errored=18-26 eventNames=n"
     " finished=n flush=10-13 flushHeaders=n getHeader=n getHeaderNames=n getHeaders=n getMaxListeners=n"
     " getRawHeaderNames=14-26 hasHeader=n headersSent=n listenerCount=n listeners=n"
     " maxRequestsOnConnectionReached=16-26 off=n on=n once=n output=10-10 outputCallbacks=10-10"
     " outputData=11-26 outputEncodings=10-10 outputSize=n pipe=n prependListener=n prependOnceListener=n"
     " rawListeners=n removeAllListeners=n removeHeader=n removeListener=n sendDate=n setHeader=n"
     " setHeaders=18-26 setMaxListeners=n setTimeout=n shouldKeepAlive=n socket=n"
     " strictContentLength=16-16,18-26 uncork=12-26 useChunkedEncodingByDefault=n writable=n"
     " writableCorked=12-26 writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=12-26"
     " writableLength=12-26 writableNeedDrain=14-26 writableObjectMode=12-26 write=n"},
    {"PassThrough", false, 1071,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26"
     " ReadableState=12-26 Stream=12-26 Transform=12-26 Writable=12-26 _fromList=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " from=12-26 fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"PassThrough.prototype", false, 1661,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 !writableBuffer=n !writableCorked=12-26"
     " !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n !writableLength=n"
     " !writableNeedDrain=14-26 !writableObjectMode=14-26 @@asyncDispose=18-26 @@asyncIterator=n"
     " _destroy=n _events=n _eventsCount=n _final=15-26 _maxListeners=n _read=n _readableState=n"
     " _transform=n _transformState=10-14 _undestroy=n _writableState=n _write=n _writev=n addListener=n"
     " allowHalfOpen=n asIndexedPairs=16-20 closed=18-26 compose=18-26 constructor=n cork=n destroy=n"
     " destroyed=n domain=n drop=16-26 emit=n end=n errored=18-26 eventNames=n every=16-26 filter=16-26"
     " find=16-26 flatMap=16-26 forEach=16-26 getMaxListeners=n isPaused=n iterator=16-26 listenerCount=n"
     " listeners=n map=16-26 off=n on=n once=n pause=n paused=12-13 pipe=n pipesCount=13-13"
     " prependListener=n prependOnceListener=n push=n rawListeners=n read=n readable=n"
     " readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26 readableEncoding=12-26"
     " readableEnded=12-26 readableFlowing=n readableHighWaterMark=n readableLength=n"
     " readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n resume=n"
     " setDefaultEncoding=n setEncoding=n setMaxListeners=n some=16-26 take=16-26 toArray=16-26 uncork=n"
     " unpipe=n unshift=n wrap=n writable=n writableBuffer=n writableCorked=12-26 writableEnded=12-26"
     " writableFinished=12-26 writableHighWaterMark=n writableLength=n writableNeedDrain=14-26"
     " writableObjectMode=14-26 write=n"},
    {"PointerEvent", false, 662,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !MOZ_SOURCE_CURSOR=f !MOZ_SOURCE_ERASER=f !MOZ_SOURCE_KEYBOARD=f !MOZ_SOURCE_MOUSE=f"
     " !MOZ_SOURCE_PEN=f !MOZ_SOURCE_TOUCH=f !MOZ_SOURCE_UNKNOWN=f !NONE=cf !SCROLL_PAGE_DOWN=f"
     " !SCROLL_PAGE_UP=f !SHIFT_MASK=f !length=cf !name=cf !prototype=cf #prototype=cf ALT_MASK=f"
     " AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f MOZ_SOURCE_CURSOR=f"
     " MOZ_SOURCE_ERASER=f MOZ_SOURCE_KEYBOARD=f MOZ_SOURCE_MOUSE=f MOZ_SOURCE_PEN=f MOZ_SOURCE_TOUCH=f"
     " MOZ_SOURCE_UNKNOWN=f NONE=cf SCROLL_PAGE_DOWN=f SCROLL_PAGE_UP=f SHIFT_MASK=f length=cf name=cf"
     " prototype=cf"},
    {"PointerEvent.prototype", false, 2355,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !MOZ_SOURCE_CURSOR=f !MOZ_SOURCE_ERASER=f !MOZ_SOURCE_KEYBOARD=f !MOZ_SOURCE_MOUSE=f"
     " !MOZ_SOURCE_PEN=f !MOZ_SOURCE_TOUCH=f !MOZ_SOURCE_UNKNOWN=f !NONE=cf !SCROLL_PAGE_DOWN=f"
     " !SCROLL_PAGE_UP=f !SHIFT_MASK=f !altKey=cf !altitudeAngle=cf !azimuthAngle=cf !bubbles=cf"
     " !button=cf !buttons=cf !cancelable=cf !clientX=cf !clientY=cf !composed=cf !ctrlKey=cf"
     " !currentTarget=cf !defaultPrevented=cf !detail=cf !eventPhase=cf !explicitOriginalTarget=f"
     " !fromElement=c !height=cf !isPrimary=cf !layerX=cf !layerY=cf !metaKey=cf !movementX=cf"
     " !movementY=cf !mozInputSource=f !mozPressure=f !offsetX=cf !offsetY=cf !originalTarget=f !pageX=cf"
     " !pageY=cf !persistentDeviceId=cf !pointerId=cf !pointerType=cf !pressure=cf !pseudoTarget=c"
     " !rangeOffset=f !rangeParent=f !relatedTarget=cf !screenX=cf !screenY=cf !shiftKey=cf"
     " !sourceCapabilities=c !srcElement=cf !tangentialPressure=cf !target=cf !tiltX=cf !tiltY=cf"
     " !timeStamp=cf !toElement=c !twist=cf !type=cf !view=cf !which=cf !width=cf !x=cf !y=cf"
     " @@toStringTag=cf ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f"
     " META_MASK=f MOZ_SOURCE_CURSOR=f MOZ_SOURCE_ERASER=f MOZ_SOURCE_KEYBOARD=f MOZ_SOURCE_MOUSE=f"
     " MOZ_SOURCE_PEN=f MOZ_SOURCE_TOUCH=f MOZ_SOURCE_UNKNOWN=f NONE=cf SCROLL_PAGE_DOWN=f"
     " SCROLL_PAGE_UP=f SHIFT_MASK=f altKey=cf altitudeAngle=cf azimuthAngle=cf bubbles=cf button=cf"
     " buttons=cf cancelBubble=cf cancelable=cf clientX=cf clientY=cf composed=cf composedPath=cf"
     " constructor=cf ctrlKey=cf currentTarget=cf defaultPrevented=cf detail=cf eventPhase=cf"
     " explicitOriginalTarget=f fromElement=c getCoalescedEvents=cf getModifierState=cf"
     " getPredictedEvents=cf height=cf initEvent=cf initMouseEvent=cf initNSMouseEvent=f initUIEvent=cf"
     " isPrimary=cf layerX=cf layerY=cf metaKey=cf movementX=cf movementY=cf mozInputSource=f"
     " mozPressure=f offsetX=cf offsetY=cf originalTarget=f pageX=cf pageY=cf persistentDeviceId=cf"
     " pointerId=cf pointerType=cf pressure=cf preventDefault=cf pseudoTarget=c rangeOffset=f"
     " rangeParent=f relatedTarget=cf returnValue=cf screenX=cf screenY=cf shiftKey=cf"
     " sourceCapabilities=c srcElement=cf stopImmediatePropagation=cf stopPropagation=cf"
     " tangentialPressure=cf target=cf tiltX=cf tiltY=cf timeStamp=cf toElement=c twist=cf type=cf view=cf"
     " which=cf width=cf x=cf y=cf"},
    {"ProgressEvent.prototype", false, 826,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=cf !cancelable=cf !composed=cf !currentTarget=cf"
     " !defaultPrevented=cf !eventPhase=cf !explicitOriginalTarget=f !lengthComputable=cf !loaded=cf"
     " !originalTarget=f !srcElement=cf !target=cf !timeStamp=cf !total=cf !type=cf @@toStringTag=cf"
     " ALT_MASK=f AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf"
     " SHIFT_MASK=f bubbles=cf cancelBubble=cf cancelable=cf composed=cf composedPath=cf constructor=cf"
     " currentTarget=cf defaultPrevented=cf eventPhase=cf explicitOriginalTarget=f initEvent=cf"
     " lengthComputable=cf loaded=cf originalTarget=f preventDefault=cf returnValue=cf srcElement=cf"
     " stopImmediatePropagation=cf stopPropagation=cf target=cf timeStamp=cf total=cf type=cf"},
    {"Promise", true, 153,
     " @@species=ncf all=ncf allSettled=12-26cf any=15-26cf length=ncf name=ncf prototype=ncf race=ncf"
     " reject=ncf resolve=ncf try=24-26cf withResolvers=22-26cf"},
    {"Promise.prototype", true, 65,
     " @@toStringTag=ncf catch=ncf constructor=ncf finally=ncf then=ncf"},
    {"PromiseRejectionEvent", false, 305,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !length=cf !name=cf !prototype=cf #prototype=cf ALT_MASK=f AT_TARGET=cf"
     " BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf SHIFT_MASK=f length=cf"
     " name=cf prototype=cf"},
    {"PromiseRejectionEvent.prototype", false, 789,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=cf !cancelable=cf !composed=cf !currentTarget=cf"
     " !defaultPrevented=cf !eventPhase=cf !explicitOriginalTarget=f !originalTarget=f !promise=cf"
     " !reason=cf !srcElement=cf !target=cf !timeStamp=cf !type=cf @@toStringTag=cf ALT_MASK=f"
     " AT_TARGET=cf BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf SHIFT_MASK=f"
     " bubbles=cf cancelBubble=cf cancelable=cf composed=cf composedPath=cf constructor=cf"
     " currentTarget=cf defaultPrevented=cf eventPhase=cf explicitOriginalTarget=f initEvent=cf"
     " originalTarget=f preventDefault=cf promise=cf reason=cf returnValue=cf srcElement=cf"
     " stopImmediatePropagation=cf stopPropagation=cf target=cf timeStamp=cf type=cf"},
    {"Proxy", true, 34,
     " length=ncf name=ncf revocable=ncf"},
    {"RangeError", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"RangeError.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"ReadStream", false, 1071,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26"
     " ReadableState=12-26 Stream=12-26 Transform=12-26 Writable=12-26 _fromList=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " from=12-26 fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"ReadStream.prototype", false, 1290,
     " !closed=18-26 !errored=18-26 !pending=n !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 #autoClose=15-26 @@asyncDispose=18-26 @@asyncIterator=n"
     " _construct=15-26 _destroy=n _events=n _eventsCount=n _maxListeners=n _read=n _readableState=n"
     " _undestroy=n addListener=n asIndexedPairs=16-20 autoClose=n bytesRead=n close=n closed=n"
     " compose=18-26 constructor=n destroy=n destroyed=n domain=n drop=16-26 emit=n end=n errored=18-26"
     " eventNames=n every=16-26 fd=n filter=16-26 find=16-26 flags=n flatMap=16-26 forEach=16-26"
     " getMaxListeners=n isPaused=n iterator=16-26 listenerCount=n listeners=n map=16-26 mode=n off=n on=n"
     " once=n open=10-24 path=n pause=n paused=12-13 pending=n pipe=n pipesCount=13-13 pos=n"
     " prependListener=n prependOnceListener=n push=n rawListeners=n read=n readable=n"
     " readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26 readableEncoding=12-26"
     " readableEnded=12-26 readableFlowing=n readableHighWaterMark=n readableLength=n"
     " readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n resume=n setEncoding=n"
     " setMaxListeners=n some=16-26 start=n take=16-26 toArray=16-26 unpipe=n unshift=n wrap=n"},
    {"Readable", false, 1069,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26 ReadableState=n"
     " Stream=12-26 Transform=12-26 Writable=12-26 _fromList=n _isArrayBufferView=20-26"
     " _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26 addAbortSignal=15-26"
     " captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26 defaultMaxListeners=12-26"
     " destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26 from=10-10,12-26 fromWeb=17-26"
     " getDefaultHighWaterMark=18-26 getEventListeners=14-26 getMaxListeners=18-26 init=12-26"
     " isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26 isReadable=16-26 isWritable=18-26"
     " kMaxEventTargetListeners=14-26 kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26"
     " name=n on=12-26 once=12-26 pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26"
     " setMaxListeners=14-26 super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"Readable.prototype", false, 1442,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 #closed=18-26 #destroyed=n #errored=18-26 #paused=12-13"
     " #pipesCount=13-13 #readable=14-26 #readableAborted=16-26 #readableBuffer=n"
     " #readableDidRead=14-14,16-26 #readableEncoding=12-26 #readableEnded=12-26 #readableFlowing=n"
     " #readableHighWaterMark=n #readableLength=n #readableObjectMode=12-26 @@asyncDispose=18-26"
     " @@asyncIterator=n _destroy=n _events=n _eventsCount=n _maxListeners=n _read=n _readableState=n"
     " _undestroy=n addListener=n asIndexedPairs=16-20 closed=18-26 compose=18-26 constructor=n destroy=n"
     " destroyed=n domain=n drop=16-26 emit=n errored=18-26 eventNames=n every=16-26 filter=16-26"
     " find=16-26 flatMap=16-26 forEach=16-26 getMaxListeners=n isPaused=n iterator=16-26 listenerCount=n"
     " listeners=n map=16-26 off=n on=n once=n pause=n paused=12-13 pipe=n pipesCount=13-13"
     " prependListener=n prependOnceListener=n push=n rawListeners=n read=n readable=n"
     " readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26 readableEncoding=12-26"
     " readableEnded=12-26 readableFlowing=n readableHighWaterMark=n readableLength=n"
     " readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n resume=n setEncoding=n"
     " setMaxListeners=n some=16-26 take=16-26 toArray=16-26 unpipe=n unshift=n wrap=n"},
    {"ReadableState.prototype", false, 539,
     " !pipesCount=14-26 autoDestroy=n awaitDrain=10-11 awaitDrainWriters=12-26 buffer=n bufferIndex=20-26"
     " closeEmitted=14-26 closed=14-26 constructed=15-26 constructor=n dataEmitted=14-14,16-26 decoder=n"
     " defaultEncoding=n destroyed=n emitClose=n emittedReadable=n encoding=n endEmitted=n ended=n"
     " errorEmitted=13-26 errored=14-26 flowing=n highWaterMark=n length=n multiAwaitDrain=12-26"
     " needReadable=n objectMode=n paused=10-11,14-26 pipes=n pipesCount=10-12,14-26 readableListening=n"
     " reading=n readingMore=n resumeScheduled=n state=18-18 sync=n"},
    {"ReadableStream", false, 126,
     " !length=18-26cf !name=18-26cf !prototype=18-26cf #prototype=18-26cf from=20-26f length=18-26cf"
     " name=18-26cf prototype=18-26cf"},
    {"ReadableStream.prototype", false, 192,
     " !locked=18-26cf @@asyncIterator=18-26cf @@toStringTag=18-26cf cancel=18-26cf constructor=18-26cf"
     " getReader=18-26cf locked=18-26cf pipeThrough=18-26cf pipeTo=18-26cf tee=18-26cf values=18-26cf"},
    {"ReferenceError", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"ReferenceError.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"Reflect", true, 226,
     " @@toStringTag=15-26cf apply=ncf construct=ncf defineProperty=ncf deleteProperty=ncf get=ncf"
     " getOwnPropertyDescriptor=ncf getPrototypeOf=ncf has=ncf isExtensible=ncf ownKeys=ncf"
     " preventExtensions=ncf set=ncf setPrototypeOf=ncf"},
    {"RegExp", true, 232,
     " $&=ncf $'=ncf $+=ncf $1=ncf $2=ncf $3=ncf $4=ncf $5=ncf $6=ncf $7=ncf $8=ncf $9=ncf $_=ncf $`=ncf"
     " @@species=ncf escape=24-26cf input=ncf lastMatch=ncf lastParen=ncf leftContext=ncf length=ncf"
     " name=ncf prototype=ncf rightContext=ncf"},
    {"RegExp.prototype", true, 263,
     " @@match=ncf @@matchAll=12-26cf @@replace=ncf @@search=ncf @@split=ncf compile=ncf constructor=ncf"
     " dotAll=ncf exec=ncf flags=ncf global=ncf hasIndices=16-26cf ignoreCase=ncf multiline=ncf source=ncf"
     " sticky=ncf test=ncf toString=ncf unicode=ncf unicodeSets=20-26cf"},
    {"RegExpStringIterator.prototype", true, 266,
     " @@dispose=24-26cf @@iterator=12-26cf @@toStringTag=12-26cf constructor=22-26cf drop=22-26cf"
     " every=22-26cf filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c"
     " map=22-26cf next=12-26cf reduce=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"Request", false, 114,
     " !length=18-26cf !name=18-26cf !prototype=18-26cf #prototype=18-26cf length=18-26cf name=18-26cf"
     " prototype=18-26cf"},
    {"Request.prototype", false, 903,
     " !attribute=18-26 !body=18-26c !bodyUsed=18-26cf !cache=18-26cf !credentials=18-26cf"
     " !destination=18-26cf !duplex=18-26c !headers=18-26cf !integrity=18-26cf !isHistoryNavigation=18-26c"
     " !isReloadNavigation=18-26c !keepalive=18-26cf !method=18-26cf !mode=18-26cf !redirect=18-26cf"
     " !referrer=18-26cf !referrerPolicy=18-26cf !signal=18-26cf !targetAddressSpace=c !url=18-26cf"
     " #attribute=18-26 @@toStringTag=18-26cf arrayBuffer=18-26cf attribute=18-26 blob=18-26cf body=18-26c"
     " bodyUsed=18-26cf bytes=20-26cf cache=18-26cf clone=18-26cf constructor=18-26cf credentials=18-26cf"
     " destination=18-26cf duplex=18-26c formData=18-26cf headers=18-26cf integrity=18-26cf"
     " isHistoryNavigation=18-26c isReloadNavigation=18-26c json=18-26cf keepalive=18-26cf method=18-26cf"
     " mode=18-26cf redirect=18-26cf referrer=18-26cf referrerPolicy=18-26cf signal=18-26cf"
     " targetAddressSpace=c text=18-26cf textStream=26-26c url=18-26cf"},
    {"Response", false, 158,
     " !length=18-26cf !name=18-26cf !prototype=18-26cf #prototype=18-26cf error=18-26cf json=18-26cf"
     " length=18-26cf name=18-26cf prototype=18-26cf redirect=18-26cf"},
    {"Response.prototype", false, 443,
     " !body=18-26cf !bodyUsed=18-26cf !headers=18-26cf !ok=18-26cf !redirected=18-26cf !status=18-26cf"
     " !statusText=18-26cf !type=18-26cf !url=18-26cf @@toStringTag=18-26cf arrayBuffer=18-26cf"
     " blob=18-26cf body=18-26cf bodyUsed=18-26cf bytes=20-26cf clone=18-26cf constructor=18-26cf"
     " formData=18-26cf headers=18-26cf json=18-26cf ok=18-26cf redirected=18-26cf status=18-26cf"
     " statusText=18-26cf text=18-26cf textStream=26-26c type=18-26cf url=18-26cf"},
    {"Server", false, 553,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n #prototype=n EventEmitter=12-26"
     " EventEmitterAsyncResource=16-26 addAbortListener=18-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 defaultMaxListeners=12-26 errorMonitor=12-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " prototype=n setMaxListeners=14-26 super_=10-11 usingDomains=12-26"},
    {"Server.prototype", false, 649,
     " !listening=n @@asyncDispose=18-26 _connections=n _emitCloseIfDrained=n _events=n _eventsCount=n"
     " _handle=n _listen2=n _listeningId=20-26 _maxListeners=n _setupWorker=n _unref=n _usingWorkers=n"
     " _workers=n addListener=n address=n allowHalfOpen=n close=n connections=10-14 constructor=n domain=n"
     " emit=n eventNames=n getConnections=n getMaxListeners=n highWaterMark=18-26 keepAlive=16-26"
     " keepAliveInitialDelay=16-26 listen=n listenFD=10-11 listenerCount=n listeners=n listening=n"
     " noDelay=16-26 off=n on=n once=n pauseOnConnect=n prependListener=n prependOnceListener=n"
     " rawListeners=n ref=n removeAllListeners=n removeListener=n setMaxListeners=n unref=n"},
    {"ServerResponse", false, 987,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26 Stream=12-26"
     " Transform=12-26 Writable=12-26 _isArrayBufferView=20-26 _isUint8Array=12-26"
     " _uint8ArrayToBuffer=12-26 addAbortListener=18-26 addAbortSignal=15-26 captureRejectionSymbol=12-26"
     " captureRejections=12-26 compose=16-26 defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26"
     " errorMonitor=12-26 finished=12-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 usingDomains=12-26"},
    {"ServerResponse.prototype", false, 1865,
     " !closed=18-26 !errored=18-26 !headersSent=n !writableCorked=12-26 !writableEnded=12-26"
     " !writableFinished=12-26 !writableHighWaterMark=12-26 !writableLength=12-26 !writableNeedDrain=14-26"
     " !writableObjectMode=12-26 _closed=15-26 _contentLength=n _defaultKeepAlive=12-12,14-26 _events=n"
     " _eventsCount=n _expect_continue=n _finish=n _flush=n _flushOutput=n _hasBody=n _header=n"
     " _headerNames=10-22 _headerSent=n _headers=10-22 _implicitHeader=n _isLenientHeaderValidation=26-26"
     " _keepAliveTimeout=12-12,14-26 _last=n _maxListeners=n _maxRequestsPerSocket=16-16,18-26"
     " _onPendingData=n _removedConnection=n _removedContLen=n _removedTE=n _renderHeaders=n _send=n"
     " _sent100=n _storeHeader=n _trailer=n _writeRaw=n addListener=n addTrailers=n"
     " appendHeader=16-16,18-26 assignSocket=n chunkedEncoding=n closed=18-26 connection=n constructor=n"
     " cork=12-26 destroy=n destroyed=14-26 detachSocket=n domain=n emit=n end=n errored=18-26"
     " eventNames=n finished=n flush=10-13 flushHeaders=n getHeader=n getHeaderNames=n getHeaders=n"
     " getMaxListeners=n getRawHeaderNames=14-26 hasHeader=n headersSent=n listenerCount=n listeners=n"
     " maxRequestsOnConnectionReached=16-26 off=n on=n once=n output=10-10 outputCallbacks=10-10"
     " outputData=11-26 outputEncodings=10-10 outputSize=n pipe=n prependListener=n prependOnceListener=n"
     " rawListeners=n removeAllListeners=n removeHeader=n removeListener=n req=15-26 sendDate=n"
     " setHeader=n setHeaders=18-26 setMaxListeners=n setTimeout=n shouldKeepAlive=n socket=n statusCode=n"
     " statusMessage=n strictContentLength=16-16,18-26 uncork=12-26 useChunkedEncodingByDefault=n"
     " writable=n writableCorked=12-26 writableEnded=12-26 writableFinished=12-26"
     " writableHighWaterMark=12-26 writableLength=12-26 writableNeedDrain=14-26 writableObjectMode=12-26"
     " write=n writeContinue=n writeEarlyHints=18-26 writeHead=n writeHeader=10-25 writeInformation=26-26"
     " writeProcessing=n"},
    {"Set", true, 48,
     " @@species=ncf length=ncf name=ncf prototype=ncf"},
    {"Set.prototype", true, 284,
     " @@iterator=ncf @@toStringTag=ncf add=ncf clear=ncf constructor=ncf delete=ncf difference=22-26cf"
     " entries=ncf forEach=ncf has=ncf intersection=22-26cf isDisjointFrom=22-26cf isSubsetOf=22-26cf"
     " isSupersetOf=22-26cf keys=ncf size=ncf symmetricDifference=22-26cf union=22-26cf values=ncf"},
    {"SetIterator.prototype", true, 254,
     " @@dispose=24-26cf @@iterator=ncf @@toStringTag=ncf constructor=22-26cf drop=22-26cf every=22-26cf"
     " filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c map=22-26cf next=ncf"
     " reduce=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"Socket", false, 1071,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26"
     " ReadableState=12-26 Stream=12-26 Transform=12-26 Writable=12-26 _fromList=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " from=12-26 fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"Socket.prototype", false, 2683,
     " !_bytesDispatched=n !_connecting=n !bufferSize=n !bytesRead=n !bytesWritten=n !closed=18-26"
     " !errored=18-26 !localAddress=n !localFamily=16-16,18-26 !localPort=n !pending=n !pipesCount=13-13"
     " !readableAborted=16-26 !readableBuffer=n !readableDidRead=14-14,16-26 !readableEncoding=12-26"
     " !readableEnded=12-26 !readableHighWaterMark=n !readableLength=n !readableObjectMode=12-26"
     " !readyState=n !remoteAddress=n !remoteFamily=n !remotePort=n !writableBuffer=n"
     " !writableCorked=12-26 !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n"
     " !writableLength=n !writableNeedDrain=14-26 !writableObjectMode=14-26 #_bytesDispatched=n"
     " #_connecting=n #_handle=11-26 #bufferSize=n #bytesRead=n #bytesWritten=n #localAddress=n"
     " #localFamily=16-16,18-26 #localPort=n #readyState=n #remoteAddress=n #remoteFamily=n #remotePort=n"
     " @@asyncDispose=18-26 @@asyncIterator=n _bytesDispatched=n _closeAfterHandlingError=16-16,18-26"
     " _connecting=n _destroy=n _events=n _eventsCount=n _final=n _getpeername=n _getsockname=n"
     " _hadError=n _handle=n _host=n _httpMessage=n _maxListeners=n _onTimeout=n _parent=n _paused=n"
     " _pendingData=n _pendingEncoding=n _read=n _readableState=n _reset=16-16,18-26 _server=n _sockname=n"
     " _undestroy=n _unrefTimer=n _writableState=n _write=n _writeGeneric=n _writev=n addListener=n"
     " address=n allowHalfOpen=n asIndexedPairs=16-20 bufferSize=n bytesRead=n bytesWritten=n closed=18-26"
     " compose=18-26 connect=n connecting=n constructor=n cork=n destroy=n destroySoon=n destroyed=n"
     " domain=n drop=16-26 emit=n end=n errored=18-26 eventNames=n every=16-26 filter=16-26 find=16-26"
     " flatMap=16-26 forEach=16-26 getMaxListeners=n getTypeOfService=24-26 isPaused=n iterator=16-26"
     " listenerCount=n listeners=n localAddress=n localFamily=16-16,18-26 localPort=n map=16-26 off=n on=n"
     " once=n parser=n pause=n paused=12-13 pending=n pipe=n pipesCount=13-13 prependListener=n"
     " prependOnceListener=n push=n rawListeners=n read=n readable=n readableAborted=16-26"
     " readableBuffer=n readableDidRead=14-14,16-26 readableEncoding=12-26 readableEnded=12-26"
     " readableFlowing=n readableHighWaterMark=n readableLength=n readableObjectMode=12-26 readyState=n"
     " reduce=16-26 ref=n remoteAddress=n remoteFamily=n remotePort=n removeAllListeners=n"
     " removeListener=n resetAndDestroy=16-16,18-26 resume=n server=n setDefaultEncoding=n setEncoding=n"
     " setKeepAlive=n setMaxListeners=n setNoDelay=n setTimeout=n setTypeOfService=24-26 some=16-26"
     " take=16-26 timeout=10-12 toArray=16-26 uncork=n unpipe=n unref=n unshift=n wrap=n writable=n"
     " writableBuffer=n writableCorked=12-26 writableEnded=12-26 writableFinished=12-26"
     " writableHighWaterMark=n writableLength=n writableNeedDrain=14-26 writableObjectMode=14-26 write=n"},
    {"Stats", false, 59,
     " !length=n !name=n #prototype=n length=n name=n prototype=n"},
    {"Stats.prototype", false, 363,
     " _checkModeProperty=n atime=n atimeInstant=26-26 atimeMs=n birthtime=n birthtimeInstant=26-26"
     " birthtimeMs=n blksize=n blocks=n constructor=n ctime=n ctimeInstant=26-26 ctimeMs=n dev=n gid=n"
     " ino=n isBlockDevice=n isCharacterDevice=n isDirectory=n isFIFO=n isFile=n isSocket=n"
     " isSymbolicLink=n mode=n mtime=n mtimeInstant=26-26 mtimeMs=n nlink=n rdev=n size=n uid=n"},
    {"Stream", false, 947,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=n"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=n Readable=n Stream=n Transform=n"
     " Writable=n _isArrayBufferView=20-26 _isUint8Array=n _uint8ArrayToBuffer=n addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=n"
     " getDefaultHighWaterMark=18-26 getEventListeners=14-26 getMaxListeners=18-26 init=12-26"
     " isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26 isReadable=16-26 isWritable=18-26"
     " kMaxEventTargetListeners=14-26 kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26"
     " name=n on=12-26 once=12-26 pipeline=n promises=15-26 prototype=n setDefaultHighWaterMark=18-26"
     " setMaxListeners=14-26 super_=10-11 usingDomains=12-26"},
    {"Stream.prototype", false, 280,
     " _events=n _eventsCount=n _maxListeners=n addListener=n constructor=n domain=n emit=n eventNames=n"
     " getMaxListeners=n listenerCount=n listeners=n off=n on=n once=n pipe=n prependListener=n"
     " prependOnceListener=n rawListeners=n removeAllListeners=n removeListener=n setMaxListeners=n"},
    {"String", true, 77,
     " fromCharCode=ncf fromCodePoint=ncf length=ncf name=ncf prototype=ncf raw=ncf"},
    {"String.prototype", true, 694,
     " @@iterator=ncf anchor=ncf at=16-26cf big=ncf blink=ncf bold=ncf charAt=ncf charCodeAt=ncf"
     " codePointAt=ncf concat=ncf constructor=ncf endsWith=ncf fixed=ncf fontcolor=ncf fontsize=ncf"
     " includes=ncf indexOf=ncf isWellFormed=20-26cf italics=ncf lastIndexOf=ncf length=ncf link=ncf"
     " localeCompare=ncf match=ncf matchAll=12-26cf normalize=ncf padEnd=ncf padStart=ncf repeat=ncf"
     " replace=ncf replaceAll=15-26cf search=ncf slice=ncf small=ncf split=ncf startsWith=ncf strike=ncf"
     " sub=ncf substr=ncf substring=ncf sup=ncf toLocaleLowerCase=ncf toLocaleUpperCase=ncf"
     " toLowerCase=ncf toString=ncf toUpperCase=ncf toWellFormed=20-26cf trim=ncf trimEnd=ncf trimLeft=ncf"
     " trimRight=ncf trimStart=ncf valueOf=ncf"},
    {"StringDecoder", false, 59,
     " !length=n !name=n #prototype=n length=n name=n prototype=n"},
    {"StringDecoder.prototype", false, 117,
     " !lastChar=n !lastNeed=n !lastTotal=n constructor=n encoding=n end=n lastChar=n lastNeed=n"
     " lastTotal=n text=n write=n"},
    {"StringIterator.prototype", true, 254,
     " @@dispose=24-26cf @@iterator=ncf @@toStringTag=ncf constructor=22-26cf drop=22-26cf every=22-26cf"
     " filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c map=22-26cf next=ncf"
     " reduce=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"SubmitEvent.prototype", false, 772,
     " !ALT_MASK=f !AT_TARGET=cf !BUBBLING_PHASE=cf !CAPTURING_PHASE=cf !CONTROL_MASK=f !META_MASK=f"
     " !NONE=cf !SHIFT_MASK=f !bubbles=cf !cancelable=cf !composed=cf !currentTarget=cf"
     " !defaultPrevented=cf !eventPhase=cf !explicitOriginalTarget=f !originalTarget=f !srcElement=cf"
     " !submitter=cf !target=cf !timeStamp=cf !type=cf @@toStringTag=cf ALT_MASK=f AT_TARGET=cf"
     " BUBBLING_PHASE=cf CAPTURING_PHASE=cf CONTROL_MASK=f META_MASK=f NONE=cf SHIFT_MASK=f bubbles=cf"
     " cancelBubble=cf cancelable=cf composed=cf composedPath=cf constructor=cf currentTarget=cf"
     " defaultPrevented=cf eventPhase=cf explicitOriginalTarget=f initEvent=cf originalTarget=f"
     " preventDefault=cf returnValue=cf srcElement=cf stopImmediatePropagation=cf stopPropagation=cf"
     " submitter=cf target=cf timeStamp=cf type=cf"},
    {"SuppressedError", true, 136,
     " captureStackTrace=24-26cf isError=24-26cf length=24-26cf name=24-26cf prepareStackTrace=24-26"
     " prototype=24-26cf stackTraceLimit=24-26cf"},
    {"SuppressedError.prototype", true, 74,
     " constructor=24-26cf message=24-26cf name=24-26cf stack=f toString=24-26cf"},
    {"Symbol", true, 280,
     " asyncDispose=18-26cf asyncIterator=ncf dispose=18-26cf for=ncf hasInstance=ncf"
     " isConcatSpreadable=ncf iterator=ncf keyFor=ncf length=ncf match=ncf matchAll=12-26cf name=ncf"
     " prototype=ncf replace=ncf search=ncf species=ncf split=ncf toPrimitive=ncf toStringTag=ncf"
     " unscopables=ncf"},
    {"Symbol.prototype", true, 97,
     " @@toPrimitive=ncf @@toStringTag=ncf constructor=ncf description=11-26cf toString=ncf valueOf=ncf"},
    {"SyntaxError", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"SyntaxError.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"TaskController", false, 79,
     " !length=cf !name=cf !prototype=cf #prototype=cf length=cf name=cf prototype=cf"},
    {"TaskController.prototype", false, 77,
     " !signal=cf @@toStringTag=cf abort=cf constructor=cf setPriority=cf signal=cf"},
    {"TaskSignal", false, 106,
     " !length=cf !name=cf !prototype=cf #prototype=cf abort=cf any=cf length=cf name=cf prototype=cf"
     " timeout=cf"},
    {"TaskSignal.prototype", false, 217,
     " !aborted=cf !priority=cf !reason=cf @@toStringTag=cf aborted=cf addEventListener=cf constructor=cf"
     " dispatchEvent=cf onabort=cf onprioritychange=cf priority=cf reason=cf removeEventListener=cf"
     " throwIfAborted=cf when=c"},
    {"Text", false, 983,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !length=cf !name=cf !prototype=cf #prototype=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf length=cf"
     " name=cf prototype=cf"},
    {"Text.prototype", false, 1972,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !assignedSlot=cf !baseURI=cf !childNodes=cf"
     " !firstChild=cf !isConnected=cf !lastChild=cf !length=cf !nextElementSibling=cf !nextSibling=cf"
     " !nodeName=cf !nodeType=cf !ownerDocument=cf !parentElement=cf !parentNode=cf"
     " !previousElementSibling=cf !previousSibling=cf !wholeText=cf @@toStringTag=cf @@unscopables=cf"
     " ATTRIBUTE_NODE=cf CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf"
     " addEventListener=cf after=cf appendChild=cf appendData=cf assignedSlot=cf baseURI=cf before=cf"
     " childNodes=cf cloneNode=cf compareDocumentPosition=cf constructor=cf contains=cf data=cf"
     " deleteData=cf dispatchEvent=cf firstChild=cf getRootNode=cf hasChildNodes=cf insertBefore=cf"
     " insertData=cf isConnected=cf isDefaultNamespace=cf isEqualNode=cf isSameNode=cf lastChild=cf"
     " length=cf lookupNamespaceURI=cf lookupPrefix=cf nextElementSibling=cf nextSibling=cf nodeName=cf"
     " nodeType=cf nodeValue=cf normalize=cf ownerDocument=cf parentElement=cf parentNode=cf"
     " previousElementSibling=cf previousSibling=cf remove=cf removeChild=cf removeEventListener=cf"
     " replaceChild=cf replaceData=cf replaceWith=cf splitText=cf substringData=cf textContent=cf when=c"
     " wholeText=cf"},
    {"TextDecoder", false, 114,
     " !length=11-26cf !name=11-26cf !prototype=11-26cf #prototype=11-26cf length=11-26cf name=11-26cf"
     " prototype=11-26cf"},
    {"TextDecoder.prototype", false, 158,
     " !encoding=11-26cf !fatal=11-26cf !ignoreBOM=11-26cf @@toStringTag=11-26cf constructor=11-26cf"
     " decode=11-26cf encoding=11-26cf fatal=11-26cf ignoreBOM=11-26cf"},
    {"TextEncoder", false, 114,
     " !length=11-26cf !name=11-26cf !prototype=11-26cf #prototype=11-26cf length=11-26cf name=11-26cf"
     " prototype=11-26cf"},
    {"TextEncoder.prototype", false, 111,
     " !encoding=11-26cf @@toStringTag=11-26cf constructor=11-26cf encode=11-26cf encodeInto=12-26cf"
     " encoding=11-26cf"},
    {"Timeout.prototype", false, 216,
     " @@dispose=18-26 @@toPrimitive=12-12,14-26 _called=10-10 _destroyed=n _idleNext=n _idlePrev=n"
     " _idleStart=n _idleTimeout=n _onTimeout=n _repeat=n _timerArgs=n close=n constructor=n hasRef=11-26"
     " ref=n refresh=n unref=n"},
    {"Transform", false, 1071,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=12-26"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26 Readable=12-26"
     " ReadableState=12-26 Stream=12-26 Transform=12-26 Writable=12-26 _fromList=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " from=12-26 fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26"
     " getMaxListeners=18-26 init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26"
     " isReadable=16-26 isWritable=18-26 kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26 name=n on=12-26 once=12-26"
     " pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26 setMaxListeners=14-26"
     " super_=10-11 toWeb=17-26 usingDomains=12-26 wrap=16-26"},
    {"Transform.prototype", false, 1684,
     " !closed=18-26 !errored=18-26 !pipesCount=13-13 !readableAborted=16-26 !readableBuffer=n"
     " !readableDidRead=14-14,16-26 !readableEncoding=12-26 !readableEnded=12-26 !readableHighWaterMark=n"
     " !readableLength=n !readableObjectMode=12-26 !writableBuffer=n !writableCorked=12-26"
     " !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n !writableLength=n"
     " !writableNeedDrain=14-26 !writableObjectMode=14-26 #_transformState=14-14 @@asyncDispose=18-26"
     " @@asyncIterator=n _destroy=n _events=n _eventsCount=n _final=15-26 _maxListeners=n _read=n"
     " _readableState=n _transform=n _transformState=10-14 _undestroy=n _writableState=n _write=n"
     " _writev=n addListener=n allowHalfOpen=n asIndexedPairs=16-20 closed=18-26 compose=18-26"
     " constructor=n cork=n destroy=n destroyed=n domain=n drop=16-26 emit=n end=n errored=18-26"
     " eventNames=n every=16-26 filter=16-26 find=16-26 flatMap=16-26 forEach=16-26 getMaxListeners=n"
     " isPaused=n iterator=16-26 listenerCount=n listeners=n map=16-26 off=n on=n once=n pause=n"
     " paused=12-13 pipe=n pipesCount=13-13 prependListener=n prependOnceListener=n push=n rawListeners=n"
     " read=n readable=n readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26"
     " readableEncoding=12-26 readableEnded=12-26 readableFlowing=n readableHighWaterMark=n"
     " readableLength=n readableObjectMode=12-26 reduce=16-26 removeAllListeners=n removeListener=n"
     " resume=n setDefaultEncoding=n setEncoding=n setMaxListeners=n some=16-26 take=16-26 toArray=16-26"
     " uncork=n unpipe=n unshift=n wrap=n writable=n writableBuffer=n writableCorked=12-26"
     " writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=n writableLength=n"
     " writableNeedDrain=14-26 writableObjectMode=14-26 write=n"},
    {"TypeError", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"TypeError.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"TypedArray", true, 64,
     " @@species=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"TypedArray.prototype", true, 490,
     " @@iterator=ncf @@toStringTag=ncf at=16-26cf buffer=ncf byteLength=ncf byteOffset=ncf"
     " constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf findIndex=ncf"
     " findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf keys=ncf"
     " lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf slice=ncf"
     " some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf toString=ncf"
     " values=ncf with=20-26cf"},
    {"URIError", true, 116,
     " captureStackTrace=ncf isError=24-26cf length=ncf name=ncf prepareStackTrace=20-26 prototype=ncf"
     " stackTraceLimit=ncf"},
    {"URIError.prototype", true, 58,
     " constructor=ncf message=ncf name=ncf stack=f toString=ncf"},
    {"URL", false, 165,
     " !length=ncf !name=ncf !prototype=ncf #prototype=ncf canParse=18-26cf createObjectURL=16-26cf"
     " length=ncf name=ncf parse=20-26cf prototype=ncf revokeObjectURL=16-26cf"},
    {"URL.prototype", false, 228,
     " !origin=ncf !searchParams=ncf @@toStringTag=ncf constructor=ncf hash=ncf host=ncf hostname=ncf"
     " href=ncf origin=ncf password=ncf pathname=ncf port=ncf protocol=ncf search=ncf searchParams=ncf"
     " toJSON=ncf toString=ncf username=ncf"},
    {"URLSearchParams", false, 86,
     " !length=ncf !name=ncf !prototype=ncf #prototype=ncf length=ncf name=ncf prototype=ncf"},
    {"URLSearchParams.prototype", false, 199,
     " !size=18-26cf @@iterator=ncf @@toStringTag=ncf append=ncf constructor=ncf delete=ncf entries=ncf"
     " forEach=ncf get=ncf getAll=ncf has=ncf keys=ncf set=ncf size=18-26cf sort=ncf toString=ncf"
     " values=ncf"},
    {"Uint16Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Uint16Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Uint32Array", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Uint32Array.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"Uint8Array", true, 121,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf fromBase64=25-26cf fromHex=25-26cf length=ncf name=ncf"
     " of=ncf prototype=ncf"},
    {"Uint8Array.prototype", true, 584,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " setFromBase64=25-26cf setFromHex=25-26cf slice=ncf some=ncf sort=ncf subarray=ncf toBase64=25-26cf"
     " toHex=25-26cf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf toString=ncf values=ncf"
     " with=20-26cf"},
    {"Uint8ClampedArray", true, 86,
     " @@species=ncf BYTES_PER_ELEMENT=ncf from=ncf length=ncf name=ncf of=ncf prototype=ncf"},
    {"Uint8ClampedArray.prototype", true, 512,
     " @@iterator=ncf @@toStringTag=ncf BYTES_PER_ELEMENT=ncf at=16-26cf buffer=ncf byteLength=ncf"
     " byteOffset=ncf constructor=ncf copyWithin=ncf entries=ncf every=ncf fill=ncf filter=ncf find=ncf"
     " findIndex=ncf findLast=18-26cf findLastIndex=18-26cf forEach=ncf includes=ncf indexOf=ncf join=ncf"
     " keys=ncf lastIndexOf=ncf length=ncf map=ncf reduce=ncf reduceRight=ncf reverse=ncf set=ncf"
     " slice=ncf some=ncf sort=ncf subarray=ncf toLocaleString=ncf toReversed=20-26cf toSorted=20-26cf"
     " toString=ncf values=ncf with=20-26cf"},
    {"WeakMap", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"WeakMap.prototype", true, 117,
     " @@toStringTag=ncf constructor=ncf delete=ncf get=ncf getOrInsert=26-26cf"
     " getOrInsertComputed=26-26cf has=ncf set=ncf"},
    {"WeakRef", true, 46,
     " length=14-26cf name=14-26cf prototype=14-26cf"},
    {"WeakRef.prototype", true, 56,
     " @@toStringTag=14-26cf constructor=14-26cf deref=14-26cf"},
    {"WeakSet", true, 34,
     " length=ncf name=ncf prototype=ncf"},
    {"WeakSet.prototype", true, 61,
     " @@toStringTag=ncf add=ncf constructor=ncf delete=ncf has=ncf"},
    {"WrappedIterator.prototype", true, 281,
     " @@dispose=24-26cf @@iterator=22-26cf @@toStringTag=22-26cf constructor=22-26cf drop=22-26cf"
     " every=22-26cf filter=22-26cf find=22-26cf flatMap=22-26cf forEach=22-26cf includes=c join=c"
     " map=22-26cf next=22-26cf reduce=22-26cf return=22-26cf some=22-26cf take=22-26cf toArray=22-26cf"},
    {"Writable", false, 1045,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n"
     " @@hasInstance=n Duplex=12-26 EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=12-26"
     " Readable=12-26 Stream=12-26 Transform=12-26 Writable=12-26 WritableState=n _isArrayBufferView=20-26"
     " _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26 addAbortSignal=15-26"
     " captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26 defaultMaxListeners=12-26"
     " destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26 fromWeb=17-26"
     " getDefaultHighWaterMark=18-26 getEventListeners=14-26 getMaxListeners=18-26 init=12-26"
     " isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26 isReadable=16-26 isWritable=18-26"
     " kMaxEventTargetListeners=14-26 kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26"
     " name=n on=12-26 once=12-26 pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26"
     " setMaxListeners=14-26 super_=10-11 toWeb=17-26 usingDomains=12-26"},
    {"Writable.prototype", false, 1174,
     " !closed=18-26 !errored=18-26 !writableAborted=16-16,18-26 !writableBuffer=n !writableCorked=12-26"
     " !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n !writableLength=n"
     " !writableNeedDrain=14-26 !writableObjectMode=12-26 #closed=18-26 #destroyed=n #errored=18-26"
     " #writable=14-26 #writableAborted=16-16,18-26 #writableBuffer=n #writableCorked=12-26"
     " #writableEnded=12-26 #writableFinished=12-26 #writableHighWaterMark=n #writableLength=n"
     " #writableNeedDrain=14-26 #writableObjectMode=12-26 @@asyncDispose=20-26 _destroy=n _events=n"
     " _eventsCount=n _maxListeners=n _undestroy=n _writableState=n _write=n _writev=n addListener=n"
     " closed=18-26 constructor=n cork=n destroy=n destroyed=n domain=n emit=n end=n errored=18-26"
     " eventNames=n getMaxListeners=n listenerCount=n listeners=n off=n on=n once=n pipe=n"
     " prependListener=n prependOnceListener=n rawListeners=n removeAllListeners=n removeListener=n"
     " setDefaultEncoding=n setMaxListeners=n uncork=n writable=n writableAborted=16-16,18-26"
     " writableBuffer=n writableCorked=12-26 writableEnded=12-26 writableFinished=12-26"
     " writableHighWaterMark=n writableLength=n writableNeedDrain=14-26 writableObjectMode=12-26 write=n"},
    {"WritableState.prototype", false, 628,
     " !buffer=10-13 !bufferedRequestCount=14-26 afterWriteTickInfo=12-26 allBuffers=14-26 allNoop=14-26"
     " autoDestroy=n buffer=10-13 bufferProcessing=n buffered=14-26 bufferedIndex=14-26"
     " bufferedRequest=10-13 bufferedRequestCount=n closeEmitted=15-26 closed=14-26 constructed=15-26"
     " constructor=n corked=n corkedRequestsFree=10-13 decodeStrings=n defaultEncoding=n destroyed=n"
     " emitClose=n ended=n ending=n errorEmitted=n errored=13-26 finalCalled=n finished=n getBuffer=n"
     " highWaterMark=n lastBufferedRequest=10-13 length=n needDrain=n objectMode=n onwrite=n pendingcb=n"
     " prefinished=n sync=n writable=20-26 writecb=n writelen=n writing=n"},
    {"WriteStream", false, 1053,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n"
     " @@hasInstance=12-26 Duplex=12-26 EventEmitter=12-26 EventEmitterAsyncResource=16-26"
     " PassThrough=12-26 Readable=12-26 Stream=12-26 Transform=12-26 Writable=12-26 WritableState=12-26"
     " _isArrayBufferView=20-26 _isUint8Array=12-26 _uint8ArrayToBuffer=12-26 addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=12-26"
     " fromWeb=17-26 getDefaultHighWaterMark=18-26 getEventListeners=14-26 getMaxListeners=18-26"
     " init=12-26 isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26 isReadable=16-26 isWritable=18-26"
     " kMaxEventTargetListeners=14-26 kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26"
     " name=n on=12-26 once=12-26 pipeline=12-26 promises=15-26 prototype=n setDefaultHighWaterMark=18-26"
     " setMaxListeners=14-26 super_=10-11 toWeb=17-26 usingDomains=12-26"},
    {"WriteStream.prototype", false, 1085,
     " !closed=18-26 !errored=18-26 !pending=n !writableAborted=16-16,18-26 !writableBuffer=n"
     " !writableCorked=12-26 !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n"
     " !writableLength=n !writableNeedDrain=14-26 !writableObjectMode=12-26 #autoClose=15-26"
     " @@asyncDispose=20-26 _construct=15-26 _destroy=n _events=n _eventsCount=n _final=10-14"
     " _maxListeners=n _undestroy=n _writableState=n _write=n _writev=n addListener=n autoClose=n"
     " bytesWritten=n close=n closed=n constructor=n cork=n destroy=n destroySoon=n destroyed=n domain=n"
     " emit=n end=n errored=18-26 eventNames=n fd=n flags=n flush=20-26 getMaxListeners=n listenerCount=n"
     " listeners=n mode=n off=n on=n once=n open=10-24 path=n pending=n pipe=n pos=n prependListener=n"
     " prependOnceListener=n rawListeners=n removeAllListeners=n removeListener=n setDefaultEncoding=n"
     " setMaxListeners=n start=n uncork=n writable=n writableAborted=16-16,18-26 writableBuffer=n"
     " writableCorked=12-26 writableEnded=12-26 writableFinished=12-26 writableHighWaterMark=n"
     " writableLength=n writableNeedDrain=14-26 writableObjectMode=12-26 write=n"},
    {"XMLHttpRequest", false, 266,
     " !DONE=cf !HEADERS_RECEIVED=cf !LOADING=cf !OPENED=cf !UNSENT=cf !length=cf !name=cf !prototype=cf"
     " #DONE=cf #HEADERS_RECEIVED=cf #LOADING=cf #OPENED=cf #UNSENT=cf #prototype=cf DONE=cf"
     " HEADERS_RECEIVED=cf LOADING=cf OPENED=cf UNSENT=cf length=cf name=cf prototype=cf"},
    {"XMLHttpRequest.prototype", false, 862,
     " !DONE=cf !HEADERS_RECEIVED=cf !LOADING=cf !OPENED=cf !UNSENT=cf !mozAnon=f !mozSystem=f"
     " !readyState=cf !response=cf !responseText=cf !responseURL=cf !responseXML=cf !status=cf"
     " !statusText=cf !upload=cf #DONE=cf #HEADERS_RECEIVED=cf #LOADING=cf #OPENED=cf #UNSENT=cf"
     " @@toStringTag=cf DONE=cf HEADERS_RECEIVED=cf LOADING=cf OPENED=cf UNSENT=cf abort=cf"
     " addEventListener=cf constructor=cf dispatchEvent=cf getAllResponseHeaders=cf getResponseHeader=cf"
     " mozAnon=f mozSystem=f onabort=cf onerror=cf onload=cf onloadend=cf onloadstart=cf onprogress=cf"
     " onreadystatechange=cf ontimeout=cf open=cf overrideMimeType=cf readyState=cf removeEventListener=cf"
     " response=cf responseText=cf responseType=cf responseURL=cf responseXML=cf send=cf"
     " setAttributionReporting=c setPrivateToken=c setRequestHeader=cf status=cf statusText=cf timeout=cf"
     " upload=cf when=c withCredentials=cf"},
    {"console", false, 494,
     " @@toStringTag=12-12,14-26cf Console=n _ignoreErrors=n _stderr=n _stderrErrorHandler=n _stdout=n"
     " _stdoutErrorHandler=n _times=n assert=ncf clear=ncf constructor=10-11 context=nc count=ncf"
     " countReset=ncf createTask=20-26c debug=ncf dir=ncf dirxml=ncf error=ncf exception=f group=ncf"
     " groupCollapsed=ncf groupEnd=ncf info=ncf log=ncf markTimeline=10-10 memory=c profile=ncf"
     " profileEnd=ncf table=ncf time=ncf timeEnd=ncf timeLog=ncf timeStamp=ncf timeline=10-10"
     " timelineEnd=10-10 trace=ncf warn=ncf"},
    {"crypto", false, 116,
     " !subtle=20-26cf @@toStringTag=20-26cf constructor=20-26cf getRandomValues=20-26cf"
     " randomUUID=20-26cf subtle=20-26cf"},
    {"document", false, 7174,
     " !ATTRIBUTE_NODE=cf !CDATA_SECTION_NODE=cf !COMMENT_NODE=cf !DOCUMENT_FRAGMENT_NODE=cf"
     " !DOCUMENT_NODE=cf !DOCUMENT_POSITION_CONTAINED_BY=cf !DOCUMENT_POSITION_CONTAINS=cf"
     " !DOCUMENT_POSITION_DISCONNECTED=cf !DOCUMENT_POSITION_FOLLOWING=cf"
     " !DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf !DOCUMENT_POSITION_PRECEDING=cf"
     " !DOCUMENT_TYPE_NODE=cf !ELEMENT_NODE=cf !ENTITY_NODE=cf !ENTITY_REFERENCE_NODE=cf !NOTATION_NODE=cf"
     " !PROCESSING_INSTRUCTION_NODE=cf !TEXT_NODE=cf !URL=cf !activeElement=cf !activeViewTransition=cf"
     " !all=cf !anchors=cf !applets=cf !baseURI=cf !characterSet=cf !charset=cf !childElementCount=cf"
     " !childNodes=cf !children=cf !compatMode=cf !contentType=cf !currentScript=cf"
     " !customElementRegistry=c !defaultView=cf !doctype=cf !documentElement=cf !documentURI=cf !embeds=cf"
     " !featurePolicy=c !firstChild=cf !firstElementChild=cf !fonts=cf !forms=cf !fragmentDirective=cf"
     " !head=cf !hidden=cf !images=cf !implementation=cf !inputEncoding=cf !isConnected=cf !lastChild=cf"
     " !lastElementChild=cf !lastModified=cf !lastStyleSheetSet=f !links=cf !mozFullScreen=f"
     " !mozFullScreenElement=f !mozFullScreenEnabled=f !nextSibling=cf !nodeName=cf !nodeType=cf"
     " !ownerDocument=cf !parentElement=cf !parentNode=cf !pictureInPictureElement=cf"
     " !pictureInPictureEnabled=cf !plugins=cf !pointerLockElement=cf !preferredStyleSheetSet=f"
     " !prerendering=c !previousSibling=cf !readyState=cf !referrer=cf !rootElement=cf !scripts=cf"
     " !scrollingElement=cf !styleSheetSets=f !styleSheets=cf !timeline=cf !visibilityState=cf"
     " !wasDiscarded=c !webkitCurrentFullScreenElement=c !webkitFullscreenElement=c"
     " !webkitFullscreenEnabled=c !webkitHidden=c !webkitIsFullScreen=c !webkitVisibilityState=c"
     " !xmlEncoding=c #location=cf @@toStringTag=cf @@unscopables=cf ATTRIBUTE_NODE=cf"
     " CDATA_SECTION_NODE=cf COMMENT_NODE=cf DOCUMENT_FRAGMENT_NODE=cf DOCUMENT_NODE=cf"
     " DOCUMENT_POSITION_CONTAINED_BY=cf DOCUMENT_POSITION_CONTAINS=cf DOCUMENT_POSITION_DISCONNECTED=cf"
     " DOCUMENT_POSITION_FOLLOWING=cf DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC=cf"
     " DOCUMENT_POSITION_PRECEDING=cf DOCUMENT_TYPE_NODE=cf ELEMENT_NODE=cf ENTITY_NODE=cf"
     " ENTITY_REFERENCE_NODE=cf NOTATION_NODE=cf PROCESSING_INSTRUCTION_NODE=cf TEXT_NODE=cf URL=cf"
     " activeElement=cf activeViewTransition=cf addEventListener=cf adoptNode=cf adoptedStyleSheets=cf"
     " alinkColor=cf all=cf anchors=cf append=cf appendChild=cf applets=cf ariaNotify=cf baseURI=cf"
     " bgColor=cf body=cf browsingTopics=c captureEvents=cf caretPositionFromPoint=cf"
     " caretRangeFromPoint=cf characterSet=cf charset=cf childElementCount=cf childNodes=cf children=cf"
     " clear=cf cloneNode=cf close=cf compareDocumentPosition=cf compatMode=cf constructor=cf contains=cf"
     " contentType=cf cookie=cf createAttribute=cf createAttributeNS=cf createCDATASection=cf"
     " createComment=cf createDocumentFragment=cf createElement=cf createElementNS=cf createEvent=cf"
     " createExpression=cf createNSResolver=cf createNodeIterator=cf createProcessingInstruction=cf"
     " createRange=cf createTextNode=cf createTreeWalker=cf currentScript=cf customElementRegistry=c"
     " defaultView=cf designMode=cf dir=cf dispatchEvent=cf doctype=cf documentElement=cf documentURI=cf"
     " domain=cf elementFromPoint=cf elementsFromPoint=cf embeds=cf enableStyleSheetsForSet=f evaluate=cf"
     " execCommand=cf exitFullscreen=cf exitPictureInPicture=cf exitPointerLock=cf featurePolicy=c"
     " fgColor=cf firstChild=cf firstElementChild=cf fonts=cf forms=cf fragmentDirective=cf fullscreen=cf"
     " fullscreenElement=cf fullscreenEnabled=cf getAnimations=cf getElementById=cf"
     " getElementsByClassName=cf getElementsByName=cf getElementsByTagName=cf getElementsByTagNameNS=cf"
     " getRootNode=cf getSelection=cf hasChildNodes=cf hasFocus=cf hasPrivateToken=c hasRedemptionRecord=c"
     " hasStorageAccess=cf hasUnpartitionedCookieAccess=c head=cf hidden=cf images=cf implementation=cf"
     " importNode=cf inputEncoding=cf insertBefore=cf isConnected=cf isDefaultNamespace=cf isEqualNode=cf"
     " isSameNode=cf lastChild=cf lastElementChild=cf lastModified=cf lastStyleSheetSet=f linkColor=cf"
     " links=cf location=cf lookupNamespaceURI=cf lookupPrefix=cf moveBefore=cf mozCancelFullScreen=f"
     " mozFullScreen=f mozFullScreenElement=f mozFullScreenEnabled=f mozSetImageElement=f nextSibling=cf"
     " nodeName=cf nodeType=cf nodeValue=cf normalize=cf onabort=cf onanimationcancel=cf onanimationend=cf"
     " onanimationiteration=cf onanimationstart=cf onauxclick=cf onbeforecopy=c onbeforecut=c"
     " onbeforeinput=cf onbeforematch=cf onbeforepaste=c onbeforetoggle=cf onbeforexrselect=c onblur=cf"
     " oncancel=cf oncanplay=cf oncanplaythrough=cf onchange=cf onclick=cf onclose=cf oncommand=cf"
     " oncontentvisibilityautostatechange=cf oncontextlost=cf oncontextmenu=cf oncontextrestored=cf"
     " oncopy=cf oncuechange=cf oncut=cf ondblclick=cf ondrag=cf ondragend=cf ondragenter=cf ondragexit=f"
     " ondragleave=cf ondragover=cf ondragstart=cf ondrop=cf ondurationchange=cf onemptied=cf onended=cf"
     " onerror=cf onfocus=cf onformdata=cf onfreeze=c onfullscreenchange=cf onfullscreenerror=cf"
     " ongotpointercapture=cf oninput=cf oninvalid=cf onkeydown=cf onkeypress=cf onkeyup=cf onload=cf"
     " onloadeddata=cf onloadedmetadata=cf onloadstart=cf onlostpointercapture=cf onmousedown=cf"
     " onmouseenter=cf onmouseleave=cf onmousemove=cf onmouseout=cf onmouseover=cf onmouseup=cf"
     " onmousewheel=c onmozfullscreenchange=f onmozfullscreenerror=f onpaste=cf onpause=cf onplay=cf"
     " onplaying=cf onpointercancel=cf onpointerdown=cf onpointerenter=cf onpointerleave=cf"
     " onpointerlockchange=cf onpointerlockerror=cf onpointermove=cf onpointerout=cf onpointerover=cf"
     " onpointerrawupdate=cf onpointerup=cf onprerenderingchange=c onprogress=cf onratechange=cf"
     " onreadystatechange=cf onreset=cf onresize=cf onresume=c onscroll=cf onscrollend=cf"
     " onscrollsnapchange=c onscrollsnapchanging=c onsearch=c onsecuritypolicyviolation=cf onseeked=cf"
     " onseeking=cf onselect=cf onselectionchange=cf onselectstart=cf onslotchange=cf onstalled=cf"
     " onsubmit=cf onsuspend=cf ontimeupdate=cf ontoggle=cf ontransitioncancel=cf ontransitionend=cf"
     " ontransitionrun=cf ontransitionstart=cf onvisibilitychange=cf onvolumechange=cf onwaiting=cf"
     " onwebkitanimationend=cf onwebkitanimationiteration=cf onwebkitanimationstart=cf"
     " onwebkitfullscreenchange=c onwebkitfullscreenerror=c onwebkittransitionend=cf onwheel=cf open=cf"
     " ownerDocument=cf parentElement=cf parentNode=cf pictureInPictureElement=cf"
     " pictureInPictureEnabled=cf plugins=cf pointerLockElement=cf preferredStyleSheetSet=f prepend=cf"
     " prerendering=c previousSibling=cf queryCommandEnabled=cf queryCommandIndeterm=cf"
     " queryCommandState=cf queryCommandSupported=cf queryCommandValue=cf querySelector=cf"
     " querySelectorAll=cf readyState=cf referrer=cf releaseCapture=f releaseEvents=cf removeChild=cf"
     " removeEventListener=cf replaceChild=cf replaceChildren=cf requestStorageAccess=cf rootElement=cf"
     " scripts=cf scrollingElement=cf selectedStyleSheetSet=f startViewTransition=cf styleSheetSets=f"
     " styleSheets=cf textContent=cf timeline=cf title=cf visibilityState=cf vlinkColor=cf wasDiscarded=c"
     " webkitCancelFullScreen=c webkitCurrentFullScreenElement=c webkitExitFullscreen=c"
     " webkitFullscreenElement=c webkitFullscreenEnabled=c webkitHidden=c webkitIsFullScreen=c"
     " webkitVisibilityState=c when=c write=cf writeln=cf xmlEncoding=c xmlStandalone=c xmlVersion=c"},
    {"fs.constants", false, 2836,
     " !COPYFILE_EXCL=n !COPYFILE_FICLONE=n !COPYFILE_FICLONE_FORCE=n"
     " !EXTENSIONLESS_FORMAT_JAVASCRIPT=20-20 !EXTENSIONLESS_FORMAT_WASM=20-20 !F_OK=n !O_APPEND=n"
     " !O_CREAT=n !O_DIRECT=n !O_DIRECTORY=n !O_DSYNC=n !O_EXCL=n !O_NOATIME=n !O_NOCTTY=n !O_NOFOLLOW=n"
     " !O_NONBLOCK=n !O_RDONLY=n !O_RDWR=n !O_SYNC=n !O_TRUNC=n !O_WRONLY=n !R_OK=n !S_IFBLK=n !S_IFCHR=n"
     " !S_IFDIR=n !S_IFIFO=n !S_IFLNK=n !S_IFMT=n !S_IFREG=n !S_IFSOCK=n !S_IRGRP=n !S_IROTH=n !S_IRUSR=n"
     " !S_IRWXG=n !S_IRWXO=n !S_IRWXU=n !S_IWGRP=n !S_IWOTH=n !S_IWUSR=n !S_IXGRP=n !S_IXOTH=n !S_IXUSR=n"
     " !UV_DIRENT_BLOCK=n !UV_DIRENT_CHAR=n !UV_DIRENT_DIR=n !UV_DIRENT_FIFO=n !UV_DIRENT_FILE=n"
     " !UV_DIRENT_LINK=n !UV_DIRENT_SOCKET=n !UV_DIRENT_UNKNOWN=n !UV_FS_COPYFILE_EXCL=n"
     " !UV_FS_COPYFILE_FICLONE=n !UV_FS_COPYFILE_FICLONE_FORCE=n !UV_FS_O_FILEMAP=12-26"
     " !UV_FS_O_RANDOM=26-26 !UV_FS_O_SEQUENTIAL=26-26 !UV_FS_O_SHORT_LIVED=26-26 !UV_FS_O_TEMPORARY=26-26"
     " !UV_FS_SYMLINK_DIR=n !UV_FS_SYMLINK_JUNCTION=n !W_OK=n !X_OK=n #COPYFILE_EXCL=n #COPYFILE_FICLONE=n"
     " #COPYFILE_FICLONE_FORCE=n #EXTENSIONLESS_FORMAT_JAVASCRIPT=20-20 #EXTENSIONLESS_FORMAT_WASM=20-20"
     " #F_OK=n #O_APPEND=n #O_CREAT=n #O_DIRECT=n #O_DIRECTORY=n #O_DSYNC=n #O_EXCL=n #O_NOATIME=n"
     " #O_NOCTTY=n #O_NOFOLLOW=n #O_NONBLOCK=n #O_RDONLY=n #O_RDWR=n #O_SYNC=n #O_TRUNC=n #O_WRONLY=n"
     " #R_OK=n #S_IFBLK=n #S_IFCHR=n #S_IFDIR=n #S_IFIFO=n #S_IFLNK=n #S_IFMT=n #S_IFREG=n #S_IFSOCK=n"
     " #S_IRGRP=n #S_IROTH=n #S_IRUSR=n #S_IRWXG=n #S_IRWXO=n #S_IRWXU=n #S_IWGRP=n #S_IWOTH=n #S_IWUSR=n"
     " #S_IXGRP=n #S_IXOTH=n #S_IXUSR=n #UV_DIRENT_BLOCK=n #UV_DIRENT_CHAR=n #UV_DIRENT_DIR=n"
     " #UV_DIRENT_FIFO=n #UV_DIRENT_FILE=n #UV_DIRENT_LINK=n #UV_DIRENT_SOCKET=n #UV_DIRENT_UNKNOWN=n"
     " #UV_FS_COPYFILE_EXCL=n #UV_FS_COPYFILE_FICLONE=n #UV_FS_COPYFILE_FICLONE_FORCE=n"
     " #UV_FS_O_FILEMAP=12-26 #UV_FS_O_RANDOM=26-26 #UV_FS_O_SEQUENTIAL=26-26 #UV_FS_O_SHORT_LIVED=26-26"
     " #UV_FS_O_TEMPORARY=26-26 #UV_FS_SYMLINK_DIR=n #UV_FS_SYMLINK_JUNCTION=n #W_OK=n #X_OK=n"
     " COPYFILE_EXCL=n COPYFILE_FICLONE=n COPYFILE_FICLONE_FORCE=n EXTENSIONLESS_FORMAT_JAVASCRIPT=20-20"
     " EXTENSIONLESS_FORMAT_WASM=20-20 F_OK=n O_APPEND=n O_CREAT=n O_DIRECT=n O_DIRECTORY=n O_DSYNC=n"
     " O_EXCL=n O_NOATIME=n O_NOCTTY=n O_NOFOLLOW=n O_NONBLOCK=n O_RDONLY=n O_RDWR=n O_SYNC=n O_TRUNC=n"
     " O_WRONLY=n R_OK=n S_IFBLK=n S_IFCHR=n S_IFDIR=n S_IFIFO=n S_IFLNK=n S_IFMT=n S_IFREG=n S_IFSOCK=n"
     " S_IRGRP=n S_IROTH=n S_IRUSR=n S_IRWXG=n S_IRWXO=n S_IRWXU=n S_IWGRP=n S_IWOTH=n S_IWUSR=n S_IXGRP=n"
     " S_IXOTH=n S_IXUSR=n UV_DIRENT_BLOCK=n UV_DIRENT_CHAR=n UV_DIRENT_DIR=n UV_DIRENT_FIFO=n"
     " UV_DIRENT_FILE=n UV_DIRENT_LINK=n UV_DIRENT_SOCKET=n UV_DIRENT_UNKNOWN=n UV_FS_COPYFILE_EXCL=n"
     " UV_FS_COPYFILE_FICLONE=n UV_FS_COPYFILE_FICLONE_FORCE=n UV_FS_O_FILEMAP=12-26 UV_FS_O_RANDOM=26-26"
     " UV_FS_O_SEQUENTIAL=26-26 UV_FS_O_SHORT_LIVED=26-26 UV_FS_O_TEMPORARY=26-26 UV_FS_SYMLINK_DIR=n"
     " UV_FS_SYMLINK_JUNCTION=n W_OK=n X_OK=n"},
    {"globalThis", false, 24599,
     " !Infinity=ncf !NaN=ncf !PERSISTENT=c !TEMPORARY=c !caches=cf !closed=cf !cookieStore=cf"
     " !crashReport=c !credentialless=c !crossOriginIsolated=cf !crypto=20-26cf !customElements=cf"
     " !document=cf !documentPictureInPicture=cf !fence=c !frameElement=cf !history=cf !indexedDB=cf"
     " !isSecureContext=cf !launchQueue=c !localStorage=cf !mozInnerScreenX=f !mozInnerScreenY=f"
     " !navigator=22-26cf !originAgentCluster=cf !sessionStorage=cf !speechSynthesis=cf !styleMedia=c"
     " !top=cf !trustedTypes=cf !undefined=ncf !window=cf #Infinity=ncf #NaN=ncf #document=cf #location=cf"
     " #top=cf #undefined=ncf #window=cf @@toStringTag=ncf AbortController=15-26cf AbortSignal=15-26cf"
     " AbsoluteOrientationSensor=c AbstractRange=cf Accelerometer=c AggregateError=15-26cf AnalyserNode=cf"
     " Animation=cf AnimationEffect=cf AnimationEvent=cf AnimationPlaybackEvent=cf AnimationTimeline=cf"
     " AnimationTrigger=c Array=ncf ArrayBuffer=ncf AsyncDisposableStack=24-26cf Atomics=ncf Attr=cf"
     " Audio=cf AudioBuffer=cf AudioBufferSourceNode=cf AudioContext=cf AudioData=cf AudioDecoder=cf"
     " AudioDestinationNode=cf AudioEncoder=cf AudioListener=cf AudioNode=cf AudioParam=cf"
     " AudioParamMap=cf AudioPlaybackStats=c AudioProcessingEvent=cf AudioScheduledSourceNode=cf"
     " AudioSinkInfo=c AudioWorklet=cf AudioWorkletNode=cf AuthenticatorAssertionResponse=cf"
     " AuthenticatorAttestationResponse=cf AuthenticatorResponse=cf BackgroundFetchManager=c"
     " BackgroundFetchRecord=c BackgroundFetchRegistration=c BarProp=cf BaseAudioContext=cf"
     " BatteryManager=c BeforeInstallPromptEvent=c BeforeUnloadEvent=cf BigInt=ncf BigInt64Array=ncf"
     " BigUint64Array=ncf BiquadFilterNode=cf Blob=18-26cf BlobEvent=cf Boolean=ncf"
     " BroadcastChannel=18-26cf BrowserCaptureMediaStreamTrack=c Buffer=n"
     " ByteLengthQueuingStrategy=18-26cf CDATASection=cf CSPViolationReportBody=cf CSS=cf CSSAnimation=cf"
     " CSSConditionRule=cf CSSContainerRule=cf CSSCounterStyleRule=cf CSSFontFaceDescriptors=f"
     " CSSFontFaceRule=cf CSSFontFeatureValuesRule=cf CSSFontPaletteValuesRule=cf"
     " CSSFunctionDeclarations=c CSSFunctionDescriptors=c CSSFunctionRule=c CSSGroupingRule=cf"
     " CSSImageValue=c CSSImportRule=cf CSSKeyframeRule=cf CSSKeyframesRule=cf CSSKeywordValue=c"
     " CSSLayerBlockRule=cf CSSLayerStatementRule=cf CSSMarginRule=c CSSMathClamp=c CSSMathInvert=c"
     " CSSMathMax=c CSSMathMin=c CSSMathNegate=c CSSMathProduct=c CSSMathSum=c CSSMathValue=c"
     " CSSMatrixComponent=c CSSMediaRule=cf CSSMozDocumentRule=f CSSNamespaceRule=cf"
     " CSSNestedDeclarations=cf CSSNumericArray=c CSSNumericValue=c CSSPageDescriptors=f CSSPageRule=cf"
     " CSSPerspective=c CSSPositionTryDescriptors=cf CSSPositionTryRule=cf CSSPositionValue=c"
     " CSSPropertyRule=cf CSSPseudoElement=c CSSRotate=c CSSRule=cf CSSRuleList=cf CSSScale=c"
     " CSSScopeRule=cf CSSSkew=c CSSSkewX=c CSSSkewY=c CSSStartingStyleRule=cf CSSStyleDeclaration=cf"
     " CSSStyleProperties=f CSSStyleRule=cf CSSStyleSheet=cf CSSStyleValue=c CSSSupportsRule=cf"
     " CSSTransformComponent=c CSSTransformValue=c CSSTransition=cf CSSTranslate=c CSSUnitValue=c"
     " CSSUnparsedValue=c CSSVariableReferenceValue=c CSSViewTransitionRule=c Cache=cf CacheStorage=cf"
     " CanvasCaptureMediaStream=f CanvasCaptureMediaStreamTrack=c CanvasGradient=cf CanvasPattern=cf"
     " CanvasRenderingContext2D=cf CaptureController=c CaretPosition=cf ChannelMergerNode=cf"
     " ChannelSplitterNode=cf ChapterInformation=c CharacterBoundsUpdateEvent=c CharacterData=cf"
     " Clipboard=cf ClipboardChangeEvent=c ClipboardEvent=cf ClipboardItem=cf CloseEvent=24-26cf"
     " CloseWatcher=cf CommandEvent=cf Comment=cf CompositionEvent=cf CompressionStream=18-26cf"
     " ConstantSourceNode=cf ContentVisibilityAutoStateChangeEvent=cf ConvolverNode=cf"
     " CookieChangeEvent=cf CookieStore=cf CookieStoreManager=cf CountQueuingStrategy=18-26cf"
     " CrashReportContext=c CreateMonitor=c Credential=cf CredentialsContainer=cf CropTarget=c"
     " Crypto=20-26cf CryptoKey=20-26cf CustomElementRegistry=cf CustomEvent=20-26cf CustomStateSet=cf"
     " DOMError=c DOMException=17-26cf DOMImplementation=cf DOMMatrix=cf DOMMatrixReadOnly=cf DOMParser=cf"
     " DOMPoint=cf DOMPointReadOnly=cf DOMQuad=cf DOMRect=cf DOMRectList=cf DOMRectReadOnly=cf"
     " DOMStringList=cf DOMStringMap=cf DOMTokenList=cf DataTransfer=cf DataTransferItem=cf"
     " DataTransferItemList=cf DataView=ncf Date=ncf DecompressionStream=18-26cf DelayNode=cf"
     " DelegatedInkTrailPresenter=c DeviceMotionEvent=cf DeviceMotionEventAcceleration=c"
     " DeviceMotionEventRotationRate=c DeviceOrientationEvent=cf DevicePosture=c DigitalCredential=c"
     " Directory=f DisposableStack=24-26cf Document=cf DocumentFragment=cf DocumentPictureInPicture=cf"
     " DocumentPictureInPictureEvent=cf DocumentTimeline=cf DocumentType=cf DragEvent=cf"
     " DynamicsCompressorNode=cf EditContext=c Element=cf ElementInternals=cf EncodedAudioChunk=cf"
     " EncodedVideoChunk=cf Error=ncf ErrorEvent=25-26cf EvalError=ncf Event=15-26cf EventCounts=cf"
     " EventSource=cf EventTarget=15-26cf External=c EyeDropper=c FeaturePolicy=c FederatedCredential=c"
     " Fence=c FencedFrameConfig=c FetchLaterResult=c File=20-26cf FileList=cf FileReader=cf FileSystem=f"
     " FileSystemDirectoryEntry=f FileSystemDirectoryHandle=cf FileSystemDirectoryReader=f"
     " FileSystemEntry=f FileSystemFileEntry=f FileSystemFileHandle=cf FileSystemHandle=cf"
     " FileSystemObserver=c FileSystemWritableFileStream=cf FinalizationRegistry=14-26cf"
     " Float16Array=24-26cf Float32Array=ncf Float64Array=ncf FocusEvent=cf FontData=c FontFace=cf"
     " FontFaceSet=cf FontFaceSetLoadEvent=cf FormData=18-26cf FormDataEvent=cf FragmentDirective=cf"
     " Function=ncf GLOBAL=10-13 GPU=c GPUAdapter=c GPUAdapterInfo=c GPUBindGroup=c GPUBindGroupLayout=c"
     " GPUBuffer=c GPUBufferUsage=c GPUCanvasContext=c GPUColorWrite=c GPUCommandBuffer=c"
     " GPUCommandEncoder=c GPUCompilationInfo=c GPUCompilationMessage=c GPUComputePassEncoder=c"
     " GPUComputePipeline=c GPUDevice=c GPUDeviceLostInfo=c GPUError=c GPUExternalTexture=c"
     " GPUInternalError=c GPUMapMode=c GPUOutOfMemoryError=c GPUPipelineError=c GPUPipelineLayout=c"
     " GPUQuerySet=c GPUQueue=c GPURenderBundle=c GPURenderBundleEncoder=c GPURenderPassEncoder=c"
     " GPURenderPipeline=c GPUSampler=c GPUShaderModule=c GPUShaderStage=c GPUSupportedFeatures=c"
     " GPUSupportedLimits=c GPUTexture=c GPUTextureUsage=c GPUTextureView=c GPUUncapturedErrorEvent=c"
     " GPUValidationError=c GainNode=cf Gamepad=cf GamepadButton=cf GamepadEvent=cf"
     " GamepadHapticActuator=cf GamepadPose=f Geolocation=cf GeolocationCoordinates=cf"
     " GeolocationPosition=cf GeolocationPositionError=cf GravitySensor=c Gyroscope=c HID=c"
     " HIDConnectionEvent=c HIDDevice=c HIDInputReportEvent=c HTMLAllCollection=cf HTMLAnchorElement=cf"
     " HTMLAreaElement=cf HTMLAudioElement=cf HTMLBRElement=cf HTMLBaseElement=cf HTMLBodyElement=cf"
     " HTMLButtonElement=cf HTMLCameraElement=c HTMLCanvasElement=cf HTMLCollection=cf HTMLDListElement=cf"
     " HTMLDataElement=cf HTMLDataListElement=cf HTMLDetailsElement=cf HTMLDialogElement=cf"
     " HTMLDirectoryElement=cf HTMLDivElement=cf HTMLDocument=cf HTMLElement=cf HTMLEmbedElement=cf"
     " HTMLFencedFrameElement=c HTMLFieldSetElement=cf HTMLFontElement=cf HTMLFormControlsCollection=cf"
     " HTMLFormElement=cf HTMLFrameElement=cf HTMLFrameSetElement=cf HTMLGeolocationElement=c"
     " HTMLHRElement=cf HTMLHeadElement=cf HTMLHeadingElement=cf HTMLHtmlElement=cf HTMLIFrameElement=cf"
     " HTMLImageElement=cf HTMLInputElement=cf HTMLLIElement=cf HTMLLabelElement=cf HTMLLegendElement=cf"
     " HTMLLinkElement=cf HTMLMapElement=cf HTMLMarqueeElement=cf HTMLMediaElement=cf HTMLMenuElement=cf"
     " HTMLMetaElement=cf HTMLMeterElement=cf HTMLMicrophoneElement=c HTMLModElement=cf"
     " HTMLOListElement=cf HTMLObjectElement=cf HTMLOptGroupElement=cf HTMLOptionElement=cf"
     " HTMLOptionsCollection=cf HTMLOutputElement=cf HTMLParagraphElement=cf HTMLParamElement=cf"
     " HTMLPictureElement=cf HTMLPreElement=cf HTMLProgressElement=cf HTMLQuoteElement=cf"
     " HTMLScriptElement=cf HTMLSelectElement=cf HTMLSelectedContentElement=c HTMLSlotElement=cf"
     " HTMLSourceElement=cf HTMLSpanElement=cf HTMLStyleElement=cf HTMLTableCaptionElement=cf"
     " HTMLTableCellElement=cf HTMLTableColElement=cf HTMLTableElement=cf HTMLTableRowElement=cf"
     " HTMLTableSectionElement=cf HTMLTemplateElement=cf HTMLTextAreaElement=cf HTMLTimeElement=cf"
     " HTMLTitleElement=cf HTMLTrackElement=cf HTMLUListElement=cf HTMLUnknownElement=cf"
     " HTMLUserMediaElement=c HTMLVideoElement=cf HashChangeEvent=cf Headers=18-26cf Highlight=cf"
     " HighlightRegistry=cf History=cf IDBCursor=cf IDBCursorWithValue=cf IDBDatabase=cf IDBFactory=cf"
     " IDBIndex=cf IDBKeyRange=cf IDBObjectStore=cf IDBOpenDBRequest=cf IDBRecord=cf IDBRequest=cf"
     " IDBTransaction=cf IDBVersionChangeEvent=cf IIRFilterNode=cf IdentityCredential=c"
     " IdentityCredentialError=c IdentityProvider=c IdleDeadline=cf IdleDetector=c Image=cf ImageBitmap=cf"
     " ImageBitmapRenderingContext=cf ImageCapture=c ImageData=cf ImageDecoder=cf ImageTrack=cf"
     " ImageTrackList=cf Infinity=ncf Ink=c InputDeviceCapabilities=c InputDeviceInfo=c InputEvent=cf"
     " InstallTrigger=f Int16Array=ncf Int32Array=ncf Int8Array=ncf IntegrityViolationReportBody=cf"
     " InteractionContentfulPaint=c InterestEvent=c InternalError=f IntersectionObserver=cf"
     " IntersectionObserverEntry=cf Intl=ncf Iterator=22-26cf JSON=ncf KeyEvent=f Keyboard=c"
     " KeyboardEvent=cf KeyboardLayoutMap=c KeyframeEffect=cf LanguageDetector=c LanguageModel=c"
     " LargestContentfulPaint=cf LaunchParams=c LaunchQueue=c LayoutShift=c LayoutShiftAttribution=c"
     " LinearAccelerationSensor=c Location=cf Lock=cf LockManager=cf MIDIAccess=cf MIDIConnectionEvent=cf"
     " MIDIInput=cf MIDIInputMap=cf MIDIMessageEvent=cf MIDIOutput=cf MIDIOutputMap=cf MIDIPort=cf Map=ncf"
     " Math=ncf MathMLElement=cf MediaCapabilities=cf MediaDeviceInfo=cf MediaDevices=cf"
     " MediaElementAudioSourceNode=cf MediaEncryptedEvent=cf MediaError=cf MediaKeyError=f"
     " MediaKeyMessageEvent=cf MediaKeySession=cf MediaKeyStatusMap=cf MediaKeySystemAccess=cf"
     " MediaKeys=cf MediaList=cf MediaMetadata=cf MediaQueryList=cf MediaQueryListEvent=cf"
     " MediaRecorder=cf MediaRecorderErrorEvent=f MediaSession=cf MediaSource=cf MediaSourceHandle=c"
     " MediaStream=cf MediaStreamAudioDestinationNode=cf MediaStreamAudioSourceNode=cf MediaStreamEvent=cf"
     " MediaStreamTrack=cf MediaStreamTrackAudioSourceNode=f MediaStreamTrackAudioStats=c"
     " MediaStreamTrackEvent=cf MediaStreamTrackGenerator=c MediaStreamTrackProcessor=c"
     " MediaStreamTrackVideoStats=c MessageChannel=15-26cf MessageEvent=15-26cf MessagePort=15-26cf"
     " MimeType=cf MimeTypeArray=cf MouseEvent=cf MouseScrollEvent=f MutationObserver=cf MutationRecord=cf"
     " NaN=ncf NamedNodeMap=cf NavigateEvent=cf Navigation=cf NavigationActivation=cf"
     " NavigationCurrentEntryChangeEvent=cf NavigationDestination=cf NavigationHistoryEntry=cf"
     " NavigationPrecommitController=cf NavigationPreloadManager=cf NavigationTransition=cf"
     " Navigator=22-26cf NavigatorLogin=cf NavigatorManagedData=c NavigatorUAData=c NetworkInformation=c"
     " Node=cf NodeFilter=cf NodeIterator=cf NodeList=cf NodeRange=c NotRestoredReasonDetails=c"
     " NotRestoredReasons=c Notification=cf Number=ncf OTPCredential=c Object=ncf Observable=c"
     " OfflineAudioCompletionEvent=cf OfflineAudioContext=cf OffscreenCanvas=cf"
     " OffscreenCanvasRenderingContext2D=cf OpaqueRange=c Option=cf OrientationSensor=c Origin=c"
     " OscillatorNode=cf OverconstrainedError=c PERSISTENT=c PageRevealEvent=c PageSwapEvent=c"
     " PageTransitionEvent=cf PaintRequest=f PaintRequestList=f PannerNode=cf PasswordCredential=c"
     " Path2D=cf PaymentAddress=c PaymentManager=c PaymentMethodChangeEvent=c PaymentRequest=c"
     " PaymentRequestUpdateEvent=c PaymentResponse=c Performance=18-26cf PerformanceElementTiming=c"
     " PerformanceEntry=20-26cf PerformanceEventTiming=cf PerformanceLongAnimationFrameTiming=c"
     " PerformanceLongTaskTiming=c PerformanceMark=20-26cf PerformanceMeasure=20-26cf"
     " PerformanceNavigation=cf PerformanceNavigationTiming=cf PerformanceObserver=20-26cf"
     " PerformanceObserverEntryList=20-26cf PerformancePaintTiming=cf PerformanceResourceTiming=20-26cf"
     " PerformanceScriptTiming=c PerformanceServerTiming=cf PerformanceSoftNavigation=c"
     " PerformanceTiming=cf PerformanceTimingConfidence=c PeriodicSyncManager=c PeriodicWave=cf"
     " PermissionStatus=cf Permissions=cf PermissionsPolicy=c PictureInPictureEvent=cf"
     " PictureInPictureWindow=cf Plugin=cf PluginArray=cf PointerEvent=cf PopStateEvent=cf"
     " PopupBlockedEvent=f Presentation=c PresentationAvailability=c PresentationConnection=c"
     " PresentationConnectionAvailableEvent=c PresentationConnectionCloseEvent=c"
     " PresentationConnectionList=c PresentationReceiver=c PresentationRequest=c PressureObserver=c"
     " PressureRecord=c ProcessingInstruction=cf Profiler=c ProgressEvent=cf Promise=ncf"
     " PromiseRejectionEvent=cf ProtectedAudience=c Proxy=ncf PublicKeyCredential=cf PushManager=cf"
     " PushSubscription=cf PushSubscriptionOptions=cf QuotaExceededError=26-26c RTCCertificate=cf"
     " RTCDTMFSender=cf RTCDTMFToneChangeEvent=cf RTCDataChannel=cf RTCDataChannelEvent=cf"
     " RTCDtlsTransport=cf RTCEncodedAudioFrame=cf RTCEncodedVideoFrame=cf RTCError=cf RTCErrorEvent=cf"
     " RTCIceCandidate=cf RTCIceTransport=cf RTCPeerConnection=cf RTCPeerConnectionIceErrorEvent=cf"
     " RTCPeerConnectionIceEvent=cf RTCRtpReceiver=cf RTCRtpScriptTransform=cf RTCRtpSender=cf"
     " RTCRtpTransceiver=cf RTCSctpTransport=cf RTCSessionDescription=cf RTCStatsReport=cf"
     " RTCTrackEvent=cf RadioNodeList=cf Range=cf RangeError=ncf ReadableByteStreamController=18-26cf"
     " ReadableStream=18-26cf ReadableStreamBYOBReader=18-26cf ReadableStreamBYOBRequest=18-26cf"
     " ReadableStreamDefaultController=18-26cf ReadableStreamDefaultReader=18-26cf ReferenceError=ncf"
     " Reflect=ncf RegExp=ncf RelativeOrientationSensor=c RemotePlayback=c ReportBody=cf"
     " ReportingObserver=cf Request=18-26cf ResizeObserver=cf ResizeObserverEntry=cf ResizeObserverSize=cf"
     " Response=18-26cf RestrictionTarget=c SVGAElement=cf SVGAngle=cf SVGAnimateElement=cf"
     " SVGAnimateMotionElement=cf SVGAnimateTransformElement=cf SVGAnimatedAngle=cf SVGAnimatedBoolean=cf"
     " SVGAnimatedEnumeration=cf SVGAnimatedInteger=cf SVGAnimatedLength=cf SVGAnimatedLengthList=cf"
     " SVGAnimatedNumber=cf SVGAnimatedNumberList=cf SVGAnimatedPreserveAspectRatio=cf SVGAnimatedRect=cf"
     " SVGAnimatedString=cf SVGAnimatedTransformList=cf SVGAnimationElement=cf SVGCircleElement=cf"
     " SVGClipPathElement=cf SVGComponentTransferFunctionElement=cf SVGDefsElement=cf SVGDescElement=cf"
     " SVGElement=cf SVGEllipseElement=cf SVGFEBlendElement=cf SVGFEColorMatrixElement=cf"
     " SVGFEComponentTransferElement=cf SVGFECompositeElement=cf SVGFEConvolveMatrixElement=cf"
     " SVGFEDiffuseLightingElement=cf SVGFEDisplacementMapElement=cf SVGFEDistantLightElement=cf"
     " SVGFEDropShadowElement=cf SVGFEFloodElement=cf SVGFEFuncAElement=cf SVGFEFuncBElement=cf"
     " SVGFEFuncGElement=cf SVGFEFuncRElement=cf SVGFEGaussianBlurElement=cf SVGFEImageElement=cf"
     " SVGFEMergeElement=cf SVGFEMergeNodeElement=cf SVGFEMorphologyElement=cf SVGFEOffsetElement=cf"
     " SVGFEPointLightElement=cf SVGFESpecularLightingElement=cf SVGFESpotLightElement=cf"
     " SVGFETileElement=cf SVGFETurbulenceElement=cf SVGFilterElement=cf SVGForeignObjectElement=cf"
     " SVGGElement=cf SVGGeometryElement=cf SVGGradientElement=cf SVGGraphicsElement=cf SVGImageElement=cf"
     " SVGLength=cf SVGLengthList=cf SVGLineElement=cf SVGLinearGradientElement=cf SVGMPathElement=cf"
     " SVGMarkerElement=cf SVGMaskElement=cf SVGMatrix=cf SVGMetadataElement=cf SVGNumber=cf"
     " SVGNumberList=cf SVGPathElement=cf SVGPatternElement=cf SVGPoint=cf SVGPointList=cf"
     " SVGPolygonElement=cf SVGPolylineElement=cf SVGPreserveAspectRatio=cf SVGRadialGradientElement=cf"
     " SVGRect=cf SVGRectElement=cf SVGSVGElement=cf SVGScriptElement=cf SVGSetElement=cf"
     " SVGStopElement=cf SVGStringList=cf SVGStyleElement=cf SVGSwitchElement=cf SVGSymbolElement=cf"
     " SVGTSpanElement=cf SVGTextContentElement=cf SVGTextElement=cf SVGTextPathElement=cf"
     " SVGTextPositioningElement=cf SVGTitleElement=cf SVGTransform=cf SVGTransformList=cf SVGUnitTypes=cf"
     " SVGUseElement=cf SVGViewElement=cf Sanitizer=cf Scheduler=cf Scheduling=c Screen=cf"
     " ScreenDetailed=c ScreenDetails=c ScreenOrientation=cf ScriptProcessorNode=cf ScrollAreaEvent=f"
     " ScrollTimeline=c SecurityPolicyViolationEvent=cf Selection=cf Sensor=c SensorErrorEvent=c Serial=cf"
     " SerialPort=cf ServiceWorker=cf ServiceWorkerContainer=cf ServiceWorkerRegistration=cf Set=ncf"
     " ShadowRoot=cf SharedArrayBuffer=n SharedWorker=cf SnapEvent=c SourceBuffer=cf SourceBufferList=cf"
     " SpeechGrammar=c SpeechGrammarList=c SpeechRecognition=c SpeechRecognitionErrorEvent=c"
     " SpeechRecognitionEvent=c SpeechRecognitionPhrase=c SpeechSynthesis=cf SpeechSynthesisErrorEvent=cf"
     " SpeechSynthesisEvent=cf SpeechSynthesisUtterance=cf SpeechSynthesisVoice=cf StaticRange=cf"
     " StereoPannerNode=cf Storage=25-26cf StorageBucket=c StorageBucketManager=c StorageEvent=cf"
     " StorageManager=cf String=ncf StylePropertyMap=c StylePropertyMapReadOnly=c StyleSheet=cf"
     " StyleSheetList=cf SubmitEvent=cf Subscriber=c SubtleCrypto=20-26cf Summarizer=c"
     " SuppressedError=24-26cf Symbol=ncf SyncManager=c SyntaxError=ncf TEMPORARY=c"
     " TaskAttributionTiming=c TaskController=cf TaskPriorityChangeEvent=cf TaskSignal=cf Temporal=cf"
     " Text=cf TextDecoder=11-26cf TextDecoderStream=18-26cf TextEncoder=11-26cf TextEncoderStream=18-26cf"
     " TextEvent=cf TextFormat=c TextFormatUpdateEvent=c TextMetrics=cf TextTrack=cf TextTrackCue=cf"
     " TextTrackCueList=cf TextTrackList=cf TextUpdateEvent=c TimeEvent=f TimeRanges=cf TimelineTrigger=c"
     " TimelineTriggerRange=c TimelineTriggerRangeList=c ToggleEvent=cf Touch=c TouchEvent=c TouchList=c"
     " TrackEvent=cf TransformStream=18-26cf TransformStreamDefaultController=18-26cf TransitionEvent=cf"
     " Translator=c TreeWalker=cf TrustedHTML=cf TrustedScript=cf TrustedScriptURL=cf TrustedTypePolicy=cf"
     " TrustedTypePolicyFactory=cf TypeError=ncf UIEvent=cf URIError=ncf URL=ncf URLPattern=24-26cf"
     " URLSearchParams=ncf USB=c USBAlternateInterface=c USBConfiguration=c USBConnectionEvent=c"
     " USBDevice=c USBEndpoint=c USBInTransferResult=c USBInterface=c USBIsochronousInTransferPacket=c"
     " USBIsochronousInTransferResult=c USBIsochronousOutTransferPacket=c"
     " USBIsochronousOutTransferResult=c USBOutTransferResult=c Uint16Array=ncf Uint32Array=ncf"
     " Uint8Array=ncf Uint8ClampedArray=ncf UserActivation=cf VTTCue=cf VTTRegion=f ValidityState=cf"
     " VideoColorSpace=cf VideoDecoder=cf VideoEncoder=cf VideoFrame=cf VideoPlaybackQuality=cf"
     " ViewTimeline=c ViewTransition=cf ViewTransitionTypeSet=cf Viewport=c VirtualKeyboard=c"
     " VirtualKeyboardGeometryChangeEvent=c VisibilityStateEntry=c VisualViewport=cf"
     " WGSLLanguageFeatures=c WakeLock=cf WakeLockSentinel=cf WaveShaperNode=cf WeakMap=ncf"
     " WeakRef=14-26cf WeakSet=ncf WebAssembly=ncf WebGL2RenderingContext=cf WebGLActiveInfo=cf"
     " WebGLBuffer=cf WebGLContextEvent=cf WebGLFramebuffer=cf WebGLObject=c WebGLProgram=cf WebGLQuery=cf"
     " WebGLRenderbuffer=cf WebGLRenderingContext=cf WebGLSampler=cf WebGLShader=cf"
     " WebGLShaderPrecisionFormat=cf WebGLSync=cf WebGLTexture=cf WebGLTransformFeedback=cf"
     " WebGLUniformLocation=cf WebGLVertexArrayObject=cf WebKitCSSMatrix=cf WebKitMutationObserver=c"
     " WebSocket=22-26cf WebSocketError=c WebSocketStream=c WebTransport=cf"
     " WebTransportBidirectionalStream=cf WebTransportDatagramDuplexStream=cf WebTransportError=cf"
     " WebTransportReceiveStream=f WebTransportSendStream=f WheelEvent=cf Window=cf"
     " WindowControlsOverlay=c WindowControlsOverlayGeometryChangeEvent=c Worker=cf Worklet=cf"
     " WritableStream=18-26cf WritableStreamDefaultController=18-26cf WritableStreamDefaultWriter=18-26cf"
     " XMLDocument=cf XMLHttpRequest=cf XMLHttpRequestEventTarget=cf XMLHttpRequestUpload=cf"
     " XMLSerializer=cf XPathEvaluator=cf XPathExpression=cf XPathResult=cf XRAnchor=c XRAnchorSet=c"
     " XRBoundedReferenceSpace=c XRCPUDepthInformation=c XRCamera=c XRCompositionLayer=c XRCubeLayer=c"
     " XRCylinderLayer=c XRDOMOverlayState=c XRDepthInformation=c XREquirectLayer=c XRFrame=c XRHand=c"
     " XRHitTestResult=c XRHitTestSource=c XRInputSource=c XRInputSourceArray=c XRInputSourceEvent=c"
     " XRInputSourcesChangeEvent=c XRJointPose=c XRJointSpace=c XRLayer=c XRLayerEvent=c XRLightEstimate=c"
     " XRLightProbe=c XRPlane=c XRPlaneSet=c XRPose=c XRProjectionLayer=c XRQuadLayer=c XRRay=c"
     " XRReferenceSpace=c XRReferenceSpaceEvent=c XRRenderState=c XRRigidTransform=c XRSession=c"
     " XRSessionEvent=c XRSpace=c XRSubImage=c XRSystem=c XRTransientInputHitTestResult=c"
     " XRTransientInputHitTestSource=c XRView=c XRViewerPose=c XRViewport=c XRVisibilityMaskChangeEvent=c"
     " XRWebGLBinding=c XRWebGLDepthInformation=c XRWebGLLayer=c XRWebGLSubImage=c XSLTProcessor=cf"
     " addEventListener=cf alert=cf atob=16-26cf blur=cf btoa=16-26cf caches=cf cancelAnimationFrame=cf"
     " cancelIdleCallback=cf captureEvents=cf chrome=c clearImmediate=n clearInterval=ncf clearTimeout=ncf"
     " clientInformation=cf close=cf closed=cf confirm=cf console=ncf constructor=ncf cookieStore=cf"
     " crashReport=c createImageBitmap=cf credentialless=c crossOriginIsolated=cf crypto=20-26cf"
     " customElements=cf decodeURI=ncf decodeURIComponent=ncf devicePixelRatio=cf dispatchEvent=cf"
     " document=cf documentPictureInPicture=cf dump=f encodeURI=ncf encodeURIComponent=ncf escape=ncf"
     " eval=ncf event=cf external=cf fence=c fetch=18-26cf fetchLater=c find=cf focus=cf frameElement=cf"
     " frames=cf fullScreen=f getComputedStyle=cf getDefaultComputedStyle=f getScreenDetails=c"
     " getSelection=cf global=n globalThis=12-26cf history=cf indexedDB=cf innerHeight=cf innerWidth=cf"
     " isFinite=ncf isNaN=ncf isSecureContext=cf launchQueue=c length=cf localStorage=25-26cf location=cf"
     " locationbar=cf matchMedia=cf menubar=cf moveBy=cf moveTo=cf mozInnerScreenX=f mozInnerScreenY=f"
     " name=cf navigation=cf navigator=22-26cf netscape=f offscreenBuffering=c onabort=cf onafterprint=cf"
     " onanimationcancel=cf onanimationend=cf onanimationiteration=cf onanimationstart=cf onappinstalled=c"
     " onauxclick=cf onbeforeinput=cf onbeforeinstallprompt=c onbeforematch=cf onbeforeprint=cf"
     " onbeforetoggle=cf onbeforeunload=cf onbeforexrselect=c onblur=cf oncancel=cf oncanplay=cf"
     " oncanplaythrough=cf onchange=cf onclick=cf onclose=cf oncommand=cf"
     " oncontentvisibilityautostatechange=cf oncontextlost=cf oncontextmenu=cf oncontextrestored=cf"
     " oncopy=f oncuechange=cf oncut=f ondblclick=cf ondevicemotion=cf ondeviceorientation=cf"
     " ondeviceorientationabsolute=cf ondrag=cf ondragend=cf ondragenter=cf ondragexit=f ondragleave=cf"
     " ondragover=cf ondragstart=cf ondrop=cf ondurationchange=cf onemptied=cf onended=cf onerror=cf"
     " onfocus=cf onformdata=cf ongamepadconnected=cf ongamepaddisconnected=cf ongotpointercapture=cf"
     " onhashchange=cf oninput=cf oninvalid=cf onkeydown=cf onkeypress=cf onkeyup=cf onlanguagechange=cf"
     " onload=cf onloadeddata=cf onloadedmetadata=cf onloadstart=cf onlostpointercapture=cf onmessage=cf"
     " onmessageerror=cf onmousedown=cf onmouseenter=cf onmouseleave=cf onmousemove=cf onmouseout=cf"
     " onmouseover=cf onmouseup=cf onmousewheel=c onmozfullscreenchange=f onmozfullscreenerror=f"
     " onoffline=cf ononline=cf onpagehide=cf onpagereveal=c onpageshow=cf onpageswap=c onpaste=f"
     " onpause=cf onplay=cf onplaying=cf onpointercancel=cf onpointerdown=cf onpointerenter=cf"
     " onpointerleave=cf onpointermove=cf onpointerout=cf onpointerover=cf onpointerrawupdate=cf"
     " onpointerup=cf onpopstate=cf onprogress=cf onratechange=cf onrejectionhandled=cf onreset=cf"
     " onresize=cf onscroll=cf onscrollend=cf onscrollsnapchange=c onscrollsnapchanging=c onsearch=c"
     " onsecuritypolicyviolation=cf onseeked=cf onseeking=cf onselect=cf onselectionchange=cf"
     " onselectstart=cf onslotchange=cf onstalled=cf onstorage=cf onsubmit=cf onsuspend=cf ontimeupdate=cf"
     " ontoggle=cf ontransitioncancel=cf ontransitionend=cf ontransitionrun=cf ontransitionstart=cf"
     " onunhandledrejection=cf onunload=cf onvolumechange=cf onwaiting=cf onwebkitanimationend=cf"
     " onwebkitanimationiteration=cf onwebkitanimationstart=cf onwebkittransitionend=cf onwheel=cf open=cf"
     " opener=cf origin=cf originAgentCluster=cf outerHeight=cf outerWidth=cf pageXOffset=cf"
     " pageYOffset=cf parent=cf parseFloat=ncf parseInt=ncf performance=16-26cf personalbar=cf"
     " postMessage=cf print=cf process=n prompt=cf queryLocalFonts=c queueMicrotask=11-26cf"
     " releaseEvents=cf removeEventListener=cf reportError=cf requestAnimationFrame=cf"
     " requestIdleCallback=cf requestResize=c resizeBy=cf resizeTo=cf root=10-13 scheduler=cf screen=cf"
     " screenLeft=cf screenTop=cf screenX=cf screenY=cf scroll=cf scrollBy=cf scrollByLines=f"
     " scrollByPages=f scrollMaxX=f scrollMaxY=f scrollTo=cf scrollX=cf scrollY=cf scrollbars=cf self=cf"
     " sessionStorage=25-26cf setImmediate=n setInterval=ncf setResizable=f setTimeout=ncf"
     " showDirectoryPicker=c showOpenFilePicker=c showSaveFilePicker=c speechSynthesis=cf status=cf"
     " statusbar=cf stop=cf structuredClone=17-26cf styleMedia=c toolbar=cf top=cf trustedTypes=cf"
     " undefined=ncf unescape=ncf updateCommands=f viewport=c visualViewport=cf"
     " webkitCancelAnimationFrame=c webkitMediaStream=c webkitRTCPeerConnection=c"
     " webkitRequestAnimationFrame=c webkitRequestFileSystem=c webkitResolveLocalFileSystemURL=c"
     " webkitSpeechGrammar=c webkitSpeechGrammarList=c webkitSpeechRecognition=c"
     " webkitSpeechRecognitionError=c webkitSpeechRecognitionEvent=c webkitURL=cf when=c window=cf"},
    {"location", false, 476,
     " !ancestorOrigins=cf !assign=cf !origin=cf !reload=cf !replace=cf !toString=cf !valueOf=cf"
     " #ancestorOrigins=cf #assign=cf #hash=cf #host=cf #hostname=cf #href=cf #origin=cf #pathname=cf"
     " #port=cf #protocol=cf #reload=cf #replace=cf #search=cf #toString=cf #valueOf=cf @@toPrimitive=cf"
     " @@toStringTag=cf ancestorOrigins=cf assign=cf constructor=cf hash=cf host=cf hostname=cf href=cf"
     " origin=cf pathname=cf port=cf protocol=cf reload=cf replace=cf search=cf toString=cf valueOf=cf"},
    {"module", false, 180,
     " !constructor=16-16,18-26 !isPreloading=14-26 _compile=n children=n constructor=n exports=n"
     " filename=n id=n isPreloading=14-26 load=n loaded=n parent=n path=11-26 paths=n require=n"},
    {"modules", false, 3097,
     " _http_agent=n _http_client=n _http_common=n _http_incoming=n _http_outgoing=n _http_server=n"
     " _stream_duplex=10-25 _stream_passthrough=10-25 _stream_readable=10-25 _stream_transform=10-25"
     " _stream_wrap=10-25 _stream_writable=10-25 _tls_common=n _tls_wrap=n assert=n assert/strict=15-26"
     " async_hooks=n buffer=n child_process=n cluster=n console=n constants=n crypto=n dgram=n"
     " diagnostics_channel=14-26 dns=n dns/promises=15-26 domain=n events=n fs=n fs/promises=14-26 http=n"
     " http2=n https=n inspector=n inspector/promises=20-26 module=n net=n node-inspect/lib/_inspect=10-11"
     " node-inspect/lib/internal/inspect_client=10-11 node-inspect/lib/internal/inspect_repl=10-11"
     " node:_http_agent=14-14,16-26 node:_http_client=14-14,16-26 node:_http_common=14-14,16-26"
     " node:_http_incoming=14-14,16-26 node:_http_outgoing=14-14,16-26 node:_http_server=14-14,16-26"
     " node:_stream_duplex=14-14,16-25 node:_stream_passthrough=14-14,16-25"
     " node:_stream_readable=14-14,16-25 node:_stream_transform=14-14,16-25 node:_stream_wrap=14-14,16-25"
     " node:_stream_writable=14-14,16-25 node:_tls_common=14-14,16-26 node:_tls_wrap=14-14,16-26"
     " node:assert=14-14,16-26 node:assert/strict=16-26 node:async_hooks=14-14,16-26"
     " node:buffer=14-14,16-26 node:child_process=14-14,16-26 node:cluster=14-14,16-26"
     " node:console=14-14,16-26 node:constants=14-14,16-26 node:crypto=14-14,16-26 node:dgram=14-14,16-26"
     " node:diagnostics_channel=14-14,16-26 node:dns=14-14,16-26 node:dns/promises=16-26"
     " node:domain=14-14,16-26 node:events=14-14,16-26 node:ffi=26-26 node:fs=14-14,16-26"
     " node:fs/promises=14-14,16-26 node:http=14-14,16-26 node:http2=14-14,16-26 node:https=14-14,16-26"
     " node:inspector=14-14,16-26 node:inspector/promises=20-26 node:module=14-14,16-26"
     " node:net=14-14,16-26 node:os=14-14,16-26 node:path=14-14,16-26 node:path/posix=16-26"
     " node:path/win32=16-26 node:perf_hooks=14-14,16-26 node:process=14-14,16-26"
     " node:punycode=14-14,16-26 node:querystring=14-14,16-26 node:readline=14-14,16-26"
     " node:readline/promises=17-26 node:repl=14-14,16-26 node:sea=20-26 node:sqlite=22-26"
     " node:stream=14-14,16-26 node:stream/consumers=16-26 node:stream/promises=16-26"
     " node:stream/web=16-26 node:string_decoder=14-14,16-26 node:sys=14-14,16-26 node:test=16-16,18-26"
     " node:test/reporters=18-26 node:timers=14-14,16-26 node:timers/promises=16-26 node:tls=14-14,16-26"
     " node:trace_events=14-14,16-26 node:tty=14-14,16-26 node:url=14-14,16-26 node:util=14-14,16-26"
     " node:util/types=16-26 node:v8=14-14,16-26 node:vm=14-14,16-26 node:wasi=18-26"
     " node:worker_threads=14-14,16-26 node:zlib=14-14,16-26 os=n path=n path/posix=15-26 path/win32=15-26"
     " perf_hooks=n process=n punycode=n querystring=n readline=n readline/promises=17-26 repl=n stream=n"
     " stream/consumers=16-26 stream/promises=15-26 stream/web=16-26 string_decoder=n sys=n timers=n"
     " timers/promises=15-26 tls=n trace_events=n tty=n url=n util=n util/types=15-26 v8=n"
     " v8/tools/SourceMap=10-11 v8/tools/arguments=10-11 v8/tools/codemap=10-11 v8/tools/consarray=10-11"
     " v8/tools/csvparser=10-11 v8/tools/logreader=10-11 v8/tools/profile_view=10-11"
     " v8/tools/splaytree=10-11 vm=n wasi=18-26 worker_threads=11-26 zlib=n"},
    {"navigator", false, 2432,
     " !appCodeName=cf !appName=cf !appVersion=cf !buildID=f !clipboard=cf !connection=c !cookieEnabled=cf"
     " !cpuPerformance=c !credentials=cf !deprecatedRunAdAuctionEnforcesKAnonymity=c !deviceMemory=c"
     " !devicePosture=c !doNotTrack=cf !geolocation=cf !globalPrivacyControl=f !gpu=c"
     " !hardwareConcurrency=22-26cf !hid=c !ink=c !keyboard=c !language=22-26cf !languages=22-26cf"
     " !locks=24-26cf !login=cf !managed=c !maxTouchPoints=cf !mediaCapabilities=cf !mediaDevices=cf"
     " !mediaSession=cf !mimeTypes=cf !onLine=cf !oscpu=f !pdfViewerEnabled=cf !permissions=cf"
     " !platform=22-26cf !plugins=cf !presentation=c !product=cf !productSub=cf !protectedAudience=c"
     " !scheduling=c !serial=cf !serviceWorker=cf !storage=cf !storageBuckets=c !usb=c !userActivation=cf"
     " !userAgent=22-26cf !userAgentData=c !vendor=cf !vendorSub=cf !virtualKeyboard=c !wakeLock=cf"
     " !webdriver=cf !webkitPersistentStorage=c !webkitTemporaryStorage=c !windowControlsOverlay=c !xr=c"
     " @@toStringTag=cf adAuctionComponents=c appCodeName=cf appName=cf appVersion=cf buildID=f"
     " canLoadAdAuctionFencedFrame=c clearAppBadge=c clearOriginJoinedAdInterestGroups=c clipboard=cf"
     " connection=c constructor=22-26cf cookieEnabled=cf cpuPerformance=c createAuctionNonce=c"
     " credentials=cf deprecatedReplaceInURN=c deprecatedRunAdAuctionEnforcesKAnonymity=c"
     " deprecatedURNToURL=c deviceMemory=c devicePosture=c doNotTrack=cf geolocation=cf"
     " getAutoplayPolicy=f getBattery=c getGamepads=cf getInstalledRelatedApps=c"
     " getInterestGroupAdAuctionData=c getUserMedia=c globalPrivacyControl=f gpu=c"
     " hardwareConcurrency=22-26cf hid=c ink=c javaEnabled=cf joinAdInterestGroup=c keyboard=c"
     " language=22-26cf languages=22-26cf leaveAdInterestGroup=c locks=24-26cf login=cf managed=c"
     " maxTouchPoints=cf mediaCapabilities=cf mediaDevices=cf mediaSession=cf mimeTypes=cf"
     " mozGetUserMedia=f onLine=cf oscpu=f pdfViewerEnabled=cf permissions=cf platform=22-26cf plugins=cf"
     " presentation=c product=cf productSub=cf protectedAudience=c registerProtocolHandler=cf"
     " requestMIDIAccess=cf requestMediaKeySystemAccess=cf runAdAuction=c scheduling=c sendBeacon=cf"
     " serial=cf serviceWorker=cf setAppBadge=c storage=cf storageBuckets=c taintEnabled=f"
     " unregisterProtocolHandler=c updateAdInterestGroups=c usb=c userActivation=cf userAgent=22-26cf"
     " userAgentData=c vendor=cf vendorSub=cf vibrate=c virtualKeyboard=c wakeLock=cf webdriver=cf"
     " webkitGetUserMedia=c webkitPersistentStorage=c webkitTemporaryStorage=c windowControlsOverlay=c"
     " xr=c"},
    {"node:async_hooks", false, 168,
     " !AsyncLocalStorage=22-26 AsyncLocalStorage=12-26 AsyncResource=n asyncWrapProviders=16-26"
     " createHook=n executionAsyncId=n executionAsyncResource=12-26 triggerAsyncId=n"},
    {"node:buffer", false, 222,
     " !constants=n #constants=n Blob=14-26 Buffer=n File=18-26 INSPECT_MAX_BYTES=n SlowBuffer=10-24"
     " atob=14-26 btoa=14-26 constants=n isAscii=18-26 isUtf8=18-26 kMaxLength=n kStringMaxLength=n"
     " resolveObjectURL=16-26 transcode=n"},
    {"node:child_process", false, 99,
     " ChildProcess=n _forkChild=n exec=n execFile=n execFileSync=n execSync=n fork=n spawn=n spawnSync=n"},
    {"node:crypto", false, 1638,
     " !Credentials=10-10 !_toBuf=11-11 !constants=n !createCipher=11-20 !createCredentials=10-10"
     " !createDecipher=11-20 !getRandomValues=17-26 !subtle=17-26 !webcrypto=15-26 #_toBuf=11-11"
     " #constants=n #createCipher=11-20 #createDecipher=11-20 #fips=n #getRandomValues=17-26 #subtle=17-26"
     " #webcrypto=15-26 Certificate=n Cipher=10-22 Cipheriv=n Credentials=10-10 DEFAULT_ENCODING=10-18"
     " Decipher=10-22 Decipheriv=n DiffieHellman=n DiffieHellmanGroup=n ECDH=n Hash=n Hmac=n"
     " KeyObject=11-26 Sign=n Verify=n X509Certificate=15-26 _toBuf=10-11 argon2=24-26 argon2Sync=24-26"
     " checkPrime=15-26 checkPrimeSync=15-26 constants=n createCipher=10-20 createCipheriv=n"
     " createCredentials=10-10 createDecipher=10-20 createDecipheriv=n createDiffieHellman=n"
     " createDiffieHellmanGroup=n createECDH=n createHash=n createHmac=n createMac=26-26"
     " createPrivateKey=11-26 createPublicKey=11-26 createSecretKey=11-26 createSign=n createVerify=n"
     " decapsulate=24-26 diffieHellman=12-26 encapsulate=24-26 fips=n generateKey=15-26 generateKeyPair=n"
     " generateKeyPairSync=n generateKeySync=15-26 generatePrime=15-26 generatePrimeSync=15-26"
     " getCipherInfo=15-26 getCiphers=n getCurves=n getDiffieHellman=n getFips=n getHashes=n getMacs=26-26"
     " getRandomValues=17-26 hash=20-26 hkdf=15-26 hkdfSync=15-26 parsePKCS12=26-26 pbkdf2=n pbkdf2Sync=n"
     " privateDecrypt=n privateEncrypt=n prng=n pseudoRandomBytes=n publicDecrypt=n publicEncrypt=n"
     " randomBytes=n randomFill=n randomFillSync=n randomInt=12-12,14-26 randomUUID=14-26"
     " randomUUIDv7=24-24,26-26 rng=n scrypt=n scryptSync=n secureHeapUsed=15-26 setEngine=n setFips=n"
     " sign=12-26 subtle=17-26 timingSafeEqual=n verify=12-26 webcrypto=15-26"},
    {"node:dgram", false, 50,
     " Socket=n _createSocketHandle=10-24 createSocket=n"},
    {"node:diagnostics_channel", false, 158,
     " BoundedChannel=26-26 Channel=14-26 boundedChannel=26-26 channel=14-26 hasSubscribers=14-26"
     " subscribe=16-16,18-26 tracingChannel=18-26 unsubscribe=16-16,18-26"},
    {"node:dns", false, 646,
     " !promises=n ADDRCONFIG=n ADDRGETNETWORKPARAMS=n ALL=12-26 BADFAMILY=n BADFLAGS=n BADHINTS=n"
     " BADNAME=n BADQUERY=n BADRESP=n BADSTR=n CANCELLED=n CONNREFUSED=n DESTRUCTION=n EOF=n FILE=n"
     " FORMERR=n LOADIPHLPAPI=n NODATA=n NOMEM=n NONAME=n NOTFOUND=n NOTIMP=n NOTINITIALIZED=n REFUSED=n"
     " Resolver=n SERVFAIL=n TIMEOUT=n V4MAPPED=n getDefaultResultOrder=18-26 getServers=n lookup=n"
     " lookupService=n promises=n resolve=n resolve4=n resolve6=n resolveAny=n resolveCaa=14-26"
     " resolveCname=n resolveMx=n resolveNaptr=n resolveNs=n resolvePtr=n resolveSoa=n resolveSrv=n"
     " resolveTlsa=22-26 resolveTxt=n reverse=n setDefaultResultOrder=14-14,16-26 setServers=n"},
    {"node:dns/promises", false, 895,
     " ADDRGETNETWORKPARAMS=16-16,18-26 BADFAMILY=16-16,18-26 BADFLAGS=16-16,18-26 BADHINTS=16-16,18-26"
     " BADNAME=16-16,18-26 BADQUERY=16-16,18-26 BADRESP=16-16,18-26 BADSTR=16-16,18-26"
     " CANCELLED=16-16,18-26 CONNREFUSED=16-16,18-26 DESTRUCTION=16-16,18-26 EOF=16-16,18-26"
     " FILE=16-16,18-26 FORMERR=16-16,18-26 LOADIPHLPAPI=16-16,18-26 NODATA=16-16,18-26 NOMEM=16-16,18-26"
     " NONAME=16-16,18-26 NOTFOUND=16-16,18-26 NOTIMP=16-16,18-26 NOTINITIALIZED=16-16,18-26"
     " REFUSED=16-16,18-26 Resolver=15-26 SERVFAIL=16-16,18-26 TIMEOUT=16-16,18-26"
     " getDefaultResultOrder=18-26 getServers=15-26 lookup=15-26 lookupService=15-26 resolve=15-26"
     " resolve4=15-26 resolve6=15-26 resolveAny=15-26 resolveCaa=15-26 resolveCname=15-26 resolveMx=15-26"
     " resolveNaptr=15-26 resolveNs=15-26 resolvePtr=15-26 resolveSoa=15-26 resolveSrv=15-26"
     " resolveTlsa=22-26 resolveTxt=15-26 reverse=15-26 setDefaultResultOrder=16-26 setServers=15-26"},
    {"node:events", false, 634,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n #captureRejections=12-26"
     " #defaultMaxListeners=n #kMaxEventTargetListeners=14-26 #kMaxEventTargetListenersWarned=14-26"
     " #prototype=n EventEmitter=n EventEmitterAsyncResource=16-26 addAbortListener=18-26"
     " captureRejectionSymbol=12-26 captureRejections=12-26 defaultMaxListeners=n errorMonitor=12-26"
     " getEventListeners=14-26 getMaxListeners=18-26 init=n kMaxEventTargetListeners=14-26"
     " kMaxEventTargetListenersWarned=14-26 length=n listenerCount=n name=n on=12-26 once=n prototype=n"
     " setMaxListeners=14-26 usingDomains=n"},
    {"node:fs", false, 1529,
     " !F_OK=10-24 !R_OK=10-24 !Utf8Stream=24-26 !W_OK=10-24 !X_OK=10-24 !constants=n !promises=n"
     " #F_OK=10-24 #R_OK=10-24 #W_OK=10-24 #X_OK=10-24 #constants=n Dir=12-26 Dirent=n F_OK=10-24"
     " FileReadStream=n FileWriteStream=n R_OK=10-24 ReadStream=n Stats=n SyncWriteStream=10-10"
     " Utf8Stream=24-26 W_OK=10-24 WriteStream=n X_OK=10-24 _toUnixTimestamp=n access=n accessSync=n"
     " appendFile=n appendFileSync=n chmod=n chmodSync=n chown=n chownSync=n close=n closeSync=n"
     " constants=n copyFile=n copyFileSync=n cp=16-26 cpSync=16-26 createReadStream=n createWriteStream=n"
     " exists=n existsSync=n fchmod=n fchmodSync=n fchown=n fchownSync=n fdatasync=n fdatasyncSync=n"
     " fstat=n fstatSync=n fsync=n fsyncSync=n ftruncate=n ftruncateSync=n futimes=n futimesSync=n"
     " glob=22-26 globSync=22-26 lchmod=n lchmodSync=n lchown=n lchownSync=n link=n linkSync=n lstat=n"
     " lstatSync=n lutimes=12-12,14-26 lutimesSync=12-12,14-26 mkdir=n mkdirSync=n mkdtemp=n"
     " mkdtempDisposableSync=24-26 mkdtempSync=n open=n openAsBlob=20-26 openAsBlobSync=26-26 openSync=n"
     " opendir=12-26 opendirSync=12-26 promises=n read=n readFile=n readFileSync=n readSync=n readdir=n"
     " readdirSync=n readlink=n readlinkSync=n readv=12-26 readvSync=12-26 realpath=n realpathSync=n"
     " rename=n renameSync=n rm=14-26 rmSync=14-26 rmdir=n rmdirSync=n stat=n statSync=n statfs=18-26"
     " statfsSync=18-26 symlink=n symlinkSync=n truncate=n truncateSync=n unlink=n unlinkSync=n"
     " unwatchFile=n utimes=n utimesSync=n watch=n watchFile=n write=n writeFile=n writeFileSync=n"
     " writeSync=n writev=12-26 writevSync=12-26"},
    {"node:fs/promises", false, 359,
     " access=n appendFile=n chmod=n chown=n constants=16-16,18-26 copyFile=n cp=16-26 glob=22-26 lchmod=n"
     " lchown=n link=n lstat=n lutimes=12-12,14-26 mkdir=n mkdtemp=n mkdtempDisposable=24-26 open=n"
     " opendir=12-26 readFile=n readdir=n readlink=n realpath=n rename=n rm=14-26 rmdir=n stat=n"
     " statfs=18-26 symlink=n truncate=n unlink=n utimes=n watch=14-26 writeFile=n"},
    {"node:http", false, 431,
     " !CloseEvent=22-26 !MessageEvent=22-26 !WebSocket=22-26 !maxHeaderSize=n Agent=n ClientRequest=n"
     " CloseEvent=22-26 IncomingMessage=n METHODS=n MessageEvent=22-26 OutgoingMessage=n STATUS_CODES=n"
     " Server=n ServerResponse=n WebSocket=22-26 _connectionListener=n createServer=n get=n globalAgent=n"
     " maxHeaderSize=n request=n setGlobalProxyFromEnv=24-26 setMaxIdleHTTPParsers=16-16,18-26"
     " validateHeaderName=14-26 validateHeaderValue=14-26"},
    {"node:http2", false, 216,
     " Http2ServerRequest=n Http2ServerResponse=n connect=n constants=n createSecureServer=n"
     " createServer=n getDefaultSettings=n getPackedSettings=n getUnpackedSettings=n"
     " performServerHandshake=20-26 sensitiveHeaders=14-26"},
    {"node:https", false, 62,
     " Agent=n Server=n createServer=n get=n globalAgent=n request=n"},
    {"node:module", false, 710,
     " !length=n !name=n #prototype=n #wrap=n #wrapper=n Module=n SourceMap=12-26 _cache=n _debug=10-24"
     " _extensions=n _findPath=n _initPaths=n _load=n _nodeModulePaths=n _pathCache=n _preloadModules=n"
     " _readPackage=16-16,18-26 _resolveFilename=n _resolveLookupPaths=n _stat=16-16,18-26"
     " builtinModules=n constants=22-26 createRequire=12-26 createRequireFromPath=10-15"
     " enableCompileCache=22-26 findPackageJSON=22-26 findSourceMap=12-26 flushCompileCache=22-26"
     " getCompileCacheDir=22-26 getSourceMapsSupport=22-26 globalPaths=n isBuiltin=16-16,18-26 length=n"
     " name=n prototype=n register=18-26 registerHooks=22-26 runMain=n setSourceMapsSupport=22-26"
     " stripTypeScriptTypes=22-26 syncBuiltinESMExports=12-26 wrap=n wrapper=n"},
    {"node:net", false, 447,
     " !BlockList=14-26 !SocketAddress=14-26 BlockList=14-26 BoundSocket=26-26 Server=n Socket=n"
     " SocketAddress=14-26 Stream=n _TransferredBoundSocket=26-26 _createServerHandle=n _normalizeArgs=n"
     " _setSimultaneousAccepts=10-22 connect=n createConnection=n createServer=n"
     " getDefaultAutoSelectFamily=18-26 getDefaultAutoSelectFamilyAttemptTimeout=18-26 isIP=n isIPv4=n"
     " isIPv6=n setDefaultAutoSelectFamily=18-26 setDefaultAutoSelectFamilyAttemptTimeout=18-26"},
    {"node:os", false, 377,
     " !EOL=n !constants=n !devNull=14-14,16-26 #constants=n EOL=n arch=n availableParallelism=18-26"
     " constants=n cpus=n devNull=14-14,16-26 endianness=n freemem=n getNetworkInterfaces=10-11"
     " getPriority=n homedir=n hostname=n loadavg=n machine=16-16,18-26 networkInterfaces=n platform=n"
     " release=n setPriority=n tmpDir=10-13 tmpdir=n totalmem=n type=n uptime=n userInfo=n version=12-26"},
    {"node:path", false, 184,
     " _makeLong=n basename=n delimiter=n dirname=n extname=n format=n isAbsolute=n join=n"
     " matchesGlob=20-26 normalize=n parse=n posix=n relative=n resolve=n sep=n toNamespacedPath=n win32=n"},
    {"node:perf_hooks", false, 384,
     " !constants=n #constants=n Performance=18-26 PerformanceEntry=16-26 PerformanceMark=16-26"
     " PerformanceMeasure=16-26 PerformanceObserver=n PerformanceObserverEntryList=16-26"
     " PerformanceResourceTiming=16-16,18-26 constants=n createHistogram=14-26"
     " createSlidingWindowHistogram=26-26 eventLoopUtilization=24-26 importHistogram=26-26"
     " monitorEventLoopDelay=11-26 performance=n timerify=24-26"},
    {"node:querystring", false, 75,
     " decode=n encode=n escape=n parse=n stringify=n unescape=n unescapeBuffer=n"},
    {"node:readline", false, 120,
     " Interface=n clearLine=n clearScreenDown=n createInterface=n cursorTo=n emitKeypressEvents=n"
     " moveCursor=n promises=17-26"},
    {"node:readline/promises", false, 53,
     " Interface=17-26 Readline=17-26 createInterface=17-26"},
    {"node:stream", false, 947,
     " !EventEmitterAsyncResource=16-26 !kMaxEventTargetListeners=14-26"
     " !kMaxEventTargetListenersWarned=14-26 !length=n !name=n !promises=15-26 #prototype=n Duplex=n"
     " EventEmitter=12-26 EventEmitterAsyncResource=16-26 PassThrough=n Readable=n Stream=n Transform=n"
     " Writable=n _isArrayBufferView=20-26 _isUint8Array=n _uint8ArrayToBuffer=n addAbortListener=18-26"
     " addAbortSignal=15-26 captureRejectionSymbol=12-26 captureRejections=12-26 compose=16-26"
     " defaultMaxListeners=12-26 destroy=16-26 duplexPair=20-26 errorMonitor=12-26 finished=n"
     " getDefaultHighWaterMark=18-26 getEventListeners=14-26 getMaxListeners=18-26 init=12-26"
     " isDestroyed=18-26 isDisturbed=16-26 isErrored=16-26 isReadable=16-26 isWritable=18-26"
     " kMaxEventTargetListeners=14-26 kMaxEventTargetListenersWarned=14-26 length=n listenerCount=12-26"
     " name=n on=12-26 once=12-26 pipeline=n promises=15-26 prototype=n setDefaultHighWaterMark=18-26"
     " setMaxListeners=14-26 super_=10-11 usingDomains=12-26"},
    {"node:stream/consumers", false, 76,
     " arrayBuffer=16-26 blob=16-26 buffer=16-26 bytes=24-26 json=16-26 text=16-26"},
    {"node:stream/promises", false, 30,
     " finished=15-26 pipeline=15-26"},
    {"node:string_decoder", false, 16,
     " StringDecoder=n"},
    {"node:test", false, 425,
     " !assert=22-26 !length=16-16,18-26 !mock=18-26 !name=16-16,18-26 !snapshot=22-26 #prototype=16-16"
     " after=16-16,18-26 afterEach=16-16,18-26 assert=22-26 before=16-16,18-26 beforeEach=16-16,18-26"
     " describe=16-16,18-26 expectFailure=24-26 getTestContext=26-26 it=16-16,18-26 length=16-16,18-26"
     " mock=18-26 name=16-16,18-26 only=18-26 prototype=16-16 run=16-16,18-26 skip=18-26 snapshot=22-26"
     " suite=20-26 test=16-16,18-26 todo=18-26"},
    {"node:timers", false, 181,
     " !promises=20-26 _unrefActive=10-22 active=10-22 clearImmediate=n clearInterval=n clearTimeout=n"
     " enroll=10-22 promises=20-26 setImmediate=n setInterval=n setTimeout=n unenroll=10-22"},
    {"node:timers/promises", false, 70,
     " scheduler=16-26 setImmediate=15-26 setInterval=15-26 setTimeout=15-26"},
    {"node:tls", false, 507,
     " !rootCertificates=12-26 #rootCertificates=12-26 CLIENT_RENEG_LIMIT=n CLIENT_RENEG_WINDOW=n"
     " DEFAULT_CIPHERS=n DEFAULT_ECDH_CURVE=n DEFAULT_MAX_VERSION=n DEFAULT_MIN_VERSION=n SecureContext=n"
     " Server=n TLSSocket=n checkServerIdentity=n connect=n convertALPNProtocols=n"
     " convertNPNProtocols=10-10 createSecureContext=n createSecurePair=10-22 createServer=n"
     " getCACertificates=22-26 getCertificateCompressionAlgorithms=26-26 getCiphers=n"
     " parseCertString=10-17 rootCertificates=12-26 setDefaultCACertificates=22-26"},
    {"node:tty", false, 36,
     " ReadStream=n WriteStream=n isatty=n"},
    {"node:url", false, 205,
     " URL=n URLPattern=24-26 URLSearchParams=n Url=n domainToASCII=n domainToUnicode=n fileURLToPath=n"
     " fileURLToPathBuffer=22-26 format=n parse=n pathToFileURL=n resolve=n resolveObject=n"
     " urlToHttpOptions=14-26"},
    {"node:util", false, 1077,
     " !aborted=18-26 !debounce=26-26 !throttle=26-26 !transferableAbortController=18-26"
     " !transferableAbortSignal=18-26 MIMEParams=18-26 MIMEType=18-26 TextDecoder=n TextEncoder=n"
     " _errnoException=n _exceptionWithHostPort=n _extend=n aborted=18-26 callbackify=n"
     " convertProcessSignalToExitCode=24-26 debounce=26-26 debug=10-11,14-26 debuglog=n deprecate=n"
     " diff=22-26 error=10-11 format=n formatWithOptions=n getCallSite=22-22 getCallSites=22-26"
     " getSystemErrorMap=14-14,16-26 getSystemErrorMessage=22-26 getSystemErrorName=n inherits=n inspect=n"
     " isArray=n isBoolean=10-22 isBuffer=10-22 isDate=10-22 isDeepStrictEqual=n isError=10-22"
     " isFunction=10-22 isNull=10-22 isNullOrUndefined=10-22 isNumber=10-22 isObject=10-22"
     " isPrimitive=10-22 isRegExp=10-22 isString=10-22 isSymbol=10-22 isUndefined=10-22 log=10-22"
     " markPromiseAsHandled=26-26 parseArgs=16-16,18-26 parseEnv=20-26 print=10-11 promisify=n puts=10-11"
     " setTraceSigInt=22-26 stripVTControlCharacters=16-26 styleText=20-26 throttle=26-26"
     " toUSVString=14-14,16-26 transferableAbortController=18-26 transferableAbortSignal=18-26 types=n"},
    {"node:v8", false, 575,
     " DefaultDeserializer=n DefaultSerializer=n Deserializer=n GCProfiler=18-26 Serializer=n"
     " cachedDataVersionTag=n deserialize=n getCppHeapStatistics=22-26 getHeapCodeStatistics=12-26"
     " getHeapSnapshot=11-26 getHeapSpaceStatistics=n getHeapStatistics=n"
     " isStringOneByteRepresentation=22-26 promiseHooks=16-26 queryObjects=20-26 serialize=n"
     " setFlagsFromString=n setHeapProfileNearHeapLimit=26-26 setHeapSnapshotNearHeapLimit=16-16,18-26"
     " startCpuProfile=24-26 startHeapProfile=26-26 startupSnapshot=16-16,18-26 stopCoverage=12-12,14-26"
     " takeCoverage=12-12,14-26 writeHeapSnapshot=11-26"},
    {"node:vm", false, 158,
     " Script=n compileFunction=n constants=20-26 createContext=n createScript=n isContext=n"
     " measureMemory=13-26 runInContext=n runInNewContext=n runInThisContext=n"},
    {"node:worker_threads", false, 454,
     " BroadcastChannel=15-26 MessageChannel=11-26 MessagePort=11-26 SHARE_ENV=11-26 Worker=11-26"
     " getEnvironmentData=14-26 isInternalThread=22-26 isMainThread=11-26 isMarkedAsUntransferable=22-26"
     " locks=24-26 markAsUncloneable=22-26 markAsUntransferable=12-12,14-26 moveMessagePortToContext=11-26"
     " parentPort=11-26 postMessageToThread=20-26 receiveMessageOnPort=12-26 resourceLimits=12-26"
     " setEnvironmentData=14-26 threadId=11-26 threadName=22-26 workerData=11-26"},
    {"node:zlib", false, 8995,
     " !DEFLATE=n !DEFLATERAW=n !GUNZIP=n !GZIP=n !INFLATE=n !INFLATERAW=n !UNZIP=n !ZLIB_VERNUM=n"
     " !ZSTD_CLEVEL_DEFAULT=22-26 !ZSTD_COMPRESS=22-26 !ZSTD_DECOMPRESS=22-26 !ZSTD_btlazy2=22-26"
     " !ZSTD_btopt=22-26 !ZSTD_btultra=22-26 !ZSTD_btultra2=22-26 !ZSTD_c_chainLog=22-26"
     " !ZSTD_c_checksumFlag=22-26 !ZSTD_c_compressionLevel=22-26 !ZSTD_c_contentSizeFlag=22-26"
     " !ZSTD_c_dictIDFlag=22-26 !ZSTD_c_enableLongDistanceMatching=22-26 !ZSTD_c_hashLog=22-26"
     " !ZSTD_c_jobSize=22-26 !ZSTD_c_ldmBucketSizeLog=22-26 !ZSTD_c_ldmHashLog=22-26"
     " !ZSTD_c_ldmHashRateLog=22-26 !ZSTD_c_ldmMinMatch=22-26 !ZSTD_c_minMatch=22-26"
     " !ZSTD_c_nbWorkers=22-26 !ZSTD_c_overlapLog=22-26 !ZSTD_c_searchLog=22-26 !ZSTD_c_strategy=22-26"
     " !ZSTD_c_targetLength=22-26 !ZSTD_c_windowLog=22-26 !ZSTD_d_windowLogMax=22-26 !ZSTD_dfast=22-26"
     " !ZSTD_e_continue=22-26 !ZSTD_e_end=22-26 !ZSTD_e_flush=22-26 !ZSTD_error_GENERIC=22-26"
     " !ZSTD_error_checksum_wrong=22-26 !ZSTD_error_corruption_detected=22-26"
     " !ZSTD_error_dictionaryCreation_failed=22-26 !ZSTD_error_dictionary_corrupted=22-26"
     " !ZSTD_error_dictionary_wrong=22-26 !ZSTD_error_dstBuffer_null=22-26"
     " !ZSTD_error_dstSize_tooSmall=22-26 !ZSTD_error_frameParameter_unsupported=22-26"
     " !ZSTD_error_frameParameter_windowTooLarge=22-26 !ZSTD_error_init_missing=22-26"
     " !ZSTD_error_literals_headerWrong=22-26 !ZSTD_error_maxSymbolValue_tooLarge=22-26"
     " !ZSTD_error_maxSymbolValue_tooSmall=22-26 !ZSTD_error_memory_allocation=22-26"
     " !ZSTD_error_noForwardProgress_destFull=22-26 !ZSTD_error_noForwardProgress_inputEmpty=22-26"
     " !ZSTD_error_no_error=22-26 !ZSTD_error_parameter_combination_unsupported=22-26"
     " !ZSTD_error_parameter_outOfBound=22-26 !ZSTD_error_parameter_unsupported=22-26"
     " !ZSTD_error_prefix_unknown=22-26 !ZSTD_error_srcSize_wrong=22-26"
     " !ZSTD_error_stabilityCondition_notRespected=22-26 !ZSTD_error_stage_wrong=22-26"
     " !ZSTD_error_tableLog_tooLarge=22-26 !ZSTD_error_version_unsupported=22-26"
     " !ZSTD_error_workSpace_tooSmall=22-26 !ZSTD_fast=22-26 !ZSTD_greedy=22-26 !ZSTD_lazy=22-26"
     " !ZSTD_lazy2=22-26 !Z_BEST_COMPRESSION=n !Z_BEST_SPEED=n !Z_BLOCK=n !Z_BUF_ERROR=n !Z_DATA_ERROR=n"
     " !Z_DEFAULT_CHUNK=n !Z_DEFAULT_COMPRESSION=n !Z_DEFAULT_LEVEL=n !Z_DEFAULT_MEMLEVEL=n"
     " !Z_DEFAULT_STRATEGY=n !Z_DEFAULT_WINDOWBITS=n !Z_ERRNO=n !Z_FILTERED=n !Z_FINISH=n !Z_FIXED=n"
     " !Z_FULL_FLUSH=n !Z_HUFFMAN_ONLY=n !Z_MAX_CHUNK=n !Z_MAX_LEVEL=n !Z_MAX_MEMLEVEL=n"
     " !Z_MAX_WINDOWBITS=n !Z_MEM_ERROR=n !Z_MIN_CHUNK=n !Z_MIN_LEVEL=n !Z_MIN_MEMLEVEL=n"
     " !Z_MIN_WINDOWBITS=n !Z_NEED_DICT=n !Z_NO_COMPRESSION=n !Z_NO_FLUSH=n !Z_OK=n !Z_PARTIAL_FLUSH=n"
     " !Z_RLE=n !Z_STREAM_END=n !Z_STREAM_ERROR=n !Z_SYNC_FLUSH=n !Z_VERSION_ERROR=n !ZipBuffer=26-26"
     " !ZipEntry=26-26 !ZipFile=26-26 !codes=n !constants=n !createBrotliCompress=n"
     " !createBrotliDecompress=n !createDeflate=n !createDeflateRaw=n !createGunzip=n !createGzip=n"
     " !createInflate=n !createInflateRaw=n !createUnzip=n !createZipArchive=26-26"
     " !createZipArchiveSync=26-26 !createZstdCompress=22-26 !createZstdDecompress=22-26"
     " !getMaxZipContentSize=26-26 !setMaxZipContentSize=26-26 !zipFiles=26-26 #DEFLATE=n #DEFLATERAW=n"
     " #GUNZIP=n #GZIP=n #INFLATE=n #INFLATERAW=n #UNZIP=n #ZLIB_VERNUM=n #ZSTD_CLEVEL_DEFAULT=22-26"
     " #ZSTD_COMPRESS=22-26 #ZSTD_DECOMPRESS=22-26 #ZSTD_btlazy2=22-26 #ZSTD_btopt=22-26"
     " #ZSTD_btultra=22-26 #ZSTD_btultra2=22-26 #ZSTD_c_chainLog=22-26 #ZSTD_c_checksumFlag=22-26"
     " #ZSTD_c_compressionLevel=22-26 #ZSTD_c_contentSizeFlag=22-26 #ZSTD_c_dictIDFlag=22-26"
     " #ZSTD_c_enableLongDistanceMatching=22-26 #ZSTD_c_hashLog=22-26 #ZSTD_c_jobSize=22-26"
     " #ZSTD_c_ldmBucketSizeLog=22-26 #ZSTD_c_ldmHashLog=22-26 #ZSTD_c_ldmHashRateLog=22-26"
     " #ZSTD_c_ldmMinMatch=22-26 #ZSTD_c_minMatch=22-26 #ZSTD_c_nbWorkers=22-26 #ZSTD_c_overlapLog=22-26"
     " #ZSTD_c_searchLog=22-26 #ZSTD_c_strategy=22-26 #ZSTD_c_targetLength=22-26 #ZSTD_c_windowLog=22-26"
     " #ZSTD_d_windowLogMax=22-26 #ZSTD_dfast=22-26 #ZSTD_e_continue=22-26 #ZSTD_e_end=22-26"
     " #ZSTD_e_flush=22-26 #ZSTD_error_GENERIC=22-26 #ZSTD_error_checksum_wrong=22-26"
     " #ZSTD_error_corruption_detected=22-26 #ZSTD_error_dictionaryCreation_failed=22-26"
     " #ZSTD_error_dictionary_corrupted=22-26 #ZSTD_error_dictionary_wrong=22-26"
     " #ZSTD_error_dstBuffer_null=22-26 #ZSTD_error_dstSize_tooSmall=22-26"
     " #ZSTD_error_frameParameter_unsupported=22-26 #ZSTD_error_frameParameter_windowTooLarge=22-26"
     " #ZSTD_error_init_missing=22-26 #ZSTD_error_literals_headerWrong=22-26"
     " #ZSTD_error_maxSymbolValue_tooLarge=22-26 #ZSTD_error_maxSymbolValue_tooSmall=22-26"
     " #ZSTD_error_memory_allocation=22-26 #ZSTD_error_noForwardProgress_destFull=22-26"
     " #ZSTD_error_noForwardProgress_inputEmpty=22-26 #ZSTD_error_no_error=22-26"
     " #ZSTD_error_parameter_combination_unsupported=22-26 #ZSTD_error_parameter_outOfBound=22-26"
     " #ZSTD_error_parameter_unsupported=22-26 #ZSTD_error_prefix_unknown=22-26"
     " #ZSTD_error_srcSize_wrong=22-26 #ZSTD_error_stabilityCondition_notRespected=22-26"
     " #ZSTD_error_stage_wrong=22-26 #ZSTD_error_tableLog_tooLarge=22-26"
     " #ZSTD_error_version_unsupported=22-26 #ZSTD_error_workSpace_tooSmall=22-26 #ZSTD_fast=22-26"
     " #ZSTD_greedy=22-26 #ZSTD_lazy=22-26 #ZSTD_lazy2=22-26 #Z_BEST_COMPRESSION=n #Z_BEST_SPEED=n"
     " #Z_BLOCK=n #Z_BUF_ERROR=n #Z_DATA_ERROR=n #Z_DEFAULT_CHUNK=n #Z_DEFAULT_COMPRESSION=n"
     " #Z_DEFAULT_LEVEL=n #Z_DEFAULT_MEMLEVEL=n #Z_DEFAULT_STRATEGY=n #Z_DEFAULT_WINDOWBITS=n #Z_ERRNO=n"
     " #Z_FILTERED=n #Z_FINISH=n #Z_FIXED=n #Z_FULL_FLUSH=n #Z_HUFFMAN_ONLY=n #Z_MAX_CHUNK=n"
     " #Z_MAX_LEVEL=n #Z_MAX_MEMLEVEL=n #Z_MAX_WINDOWBITS=n #Z_MEM_ERROR=n #Z_MIN_CHUNK=n #Z_MIN_LEVEL=n"
     " #Z_MIN_MEMLEVEL=n #Z_MIN_WINDOWBITS=n #Z_NEED_DICT=n #Z_NO_COMPRESSION=n #Z_NO_FLUSH=n #Z_OK=n"
     " #Z_PARTIAL_FLUSH=n #Z_RLE=n #Z_STREAM_END=n #Z_STREAM_ERROR=n #Z_SYNC_FLUSH=n #Z_VERSION_ERROR=n"
     " #codes=n #constants=n BrotliCompress=n BrotliDecompress=n DEFLATE=n DEFLATERAW=n Deflate=n"
     " DeflateRaw=n GUNZIP=n GZIP=n Gunzip=n Gzip=n INFLATE=n INFLATERAW=n Inflate=n InflateRaw=n UNZIP=n"
     " Unzip=n ZLIB_VERNUM=n ZSTD_CLEVEL_DEFAULT=22-26 ZSTD_COMPRESS=22-26 ZSTD_DECOMPRESS=22-26"
     " ZSTD_btlazy2=22-26 ZSTD_btopt=22-26 ZSTD_btultra=22-26 ZSTD_btultra2=22-26 ZSTD_c_chainLog=22-26"
     " ZSTD_c_checksumFlag=22-26 ZSTD_c_compressionLevel=22-26 ZSTD_c_contentSizeFlag=22-26"
     " ZSTD_c_dictIDFlag=22-26 ZSTD_c_enableLongDistanceMatching=22-26 ZSTD_c_hashLog=22-26"
     " ZSTD_c_jobSize=22-26 ZSTD_c_ldmBucketSizeLog=22-26 ZSTD_c_ldmHashLog=22-26"
     " ZSTD_c_ldmHashRateLog=22-26 ZSTD_c_ldmMinMatch=22-26 ZSTD_c_minMatch=22-26 ZSTD_c_nbWorkers=22-26"
     " ZSTD_c_overlapLog=22-26 ZSTD_c_searchLog=22-26 ZSTD_c_strategy=22-26 ZSTD_c_targetLength=22-26"
     " ZSTD_c_windowLog=22-26 ZSTD_d_windowLogMax=22-26 ZSTD_dfast=22-26 ZSTD_e_continue=22-26"
     " ZSTD_e_end=22-26 ZSTD_e_flush=22-26 ZSTD_error_GENERIC=22-26 ZSTD_error_checksum_wrong=22-26"
     " ZSTD_error_corruption_detected=22-26 ZSTD_error_dictionaryCreation_failed=22-26"
     " ZSTD_error_dictionary_corrupted=22-26 ZSTD_error_dictionary_wrong=22-26"
     " ZSTD_error_dstBuffer_null=22-26 ZSTD_error_dstSize_tooSmall=22-26"
     " ZSTD_error_frameParameter_unsupported=22-26 ZSTD_error_frameParameter_windowTooLarge=22-26"
     " ZSTD_error_init_missing=22-26 ZSTD_error_literals_headerWrong=22-26"
     " ZSTD_error_maxSymbolValue_tooLarge=22-26 ZSTD_error_maxSymbolValue_tooSmall=22-26"
     " ZSTD_error_memory_allocation=22-26 ZSTD_error_noForwardProgress_destFull=22-26"
     " ZSTD_error_noForwardProgress_inputEmpty=22-26 ZSTD_error_no_error=22-26"
     " ZSTD_error_parameter_combination_unsupported=22-26 ZSTD_error_parameter_outOfBound=22-26"
     " ZSTD_error_parameter_unsupported=22-26 ZSTD_error_prefix_unknown=22-26"
     " ZSTD_error_srcSize_wrong=22-26 ZSTD_error_stabilityCondition_notRespected=22-26"
     " ZSTD_error_stage_wrong=22-26 ZSTD_error_tableLog_tooLarge=22-26"
     " ZSTD_error_version_unsupported=22-26 ZSTD_error_workSpace_tooSmall=22-26 ZSTD_fast=22-26"
     " ZSTD_greedy=22-26 ZSTD_lazy=22-26 ZSTD_lazy2=22-26 Z_BEST_COMPRESSION=n Z_BEST_SPEED=n Z_BLOCK=n"
     " Z_BUF_ERROR=n Z_DATA_ERROR=n Z_DEFAULT_CHUNK=n Z_DEFAULT_COMPRESSION=n Z_DEFAULT_LEVEL=n"
     " Z_DEFAULT_MEMLEVEL=n Z_DEFAULT_STRATEGY=n Z_DEFAULT_WINDOWBITS=n Z_ERRNO=n Z_FILTERED=n Z_FINISH=n"
     " Z_FIXED=n Z_FULL_FLUSH=n Z_HUFFMAN_ONLY=n Z_MAX_CHUNK=n Z_MAX_LEVEL=n Z_MAX_MEMLEVEL=n"
     " Z_MAX_WINDOWBITS=n Z_MEM_ERROR=n Z_MIN_CHUNK=n Z_MIN_LEVEL=n Z_MIN_MEMLEVEL=n Z_MIN_WINDOWBITS=n"
     " Z_NEED_DICT=n Z_NO_COMPRESSION=n Z_NO_FLUSH=n Z_OK=n Z_PARTIAL_FLUSH=n Z_RLE=n Z_STREAM_END=n"
     " Z_STREAM_ERROR=n Z_SYNC_FLUSH=n Z_VERSION_ERROR=n ZipBuffer=26-26 ZipEntry=26-26 ZipFile=26-26"
     " ZstdCompress=22-26 ZstdDecompress=22-26 brotliCompress=n brotliCompressSync=n brotliDecompress=n"
     " brotliDecompressSync=n codes=n constants=n crc32=20-26 createBrotliCompress=n"
     " createBrotliDecompress=n createDeflate=n createDeflateRaw=n createGunzip=n createGzip=n"
     " createInflate=n createInflateRaw=n createUnzip=n createZipArchive=26-26 createZipArchiveSync=26-26"
     " createZstdCompress=22-26 createZstdDecompress=22-26 deflate=n deflateRaw=n deflateRawSync=n"
     " deflateSync=n getMaxZipContentSize=26-26 gunzip=n gunzipSync=n gzip=n gzipSync=n inflate=n"
     " inflateRaw=n inflateRawSync=n inflateSync=n setMaxZipContentSize=26-26 unzip=n unzipSync=n"
     " zipFiles=26-26 zstdCompress=22-26 zstdCompressSync=22-26 zstdDecompress=22-26"
     " zstdDecompressSync=22-26"},
    {"performance", false, 966,
     " !clearMarks=16-18 !clearMeasures=16-18 !clearResourceTimings=16-16,18-18 !eventCounts=cf"
     " !eventLoopUtilization=16-18 !getEntries=16-18 !getEntriesByName=16-18 !getEntriesByType=16-18"
     " !interactionCount=cf !mark=16-18 !markResourceTiming=16-16,18-18 !measure=16-18 !memory=c"
     " !navigation=cf !nodeTiming=10-18 !now=16-18 !setResourceTimingBufferSize=18-18"
     " !timeOrigin=10-17,20-26cf !timerify=16-18 !timing=cf !toJSON=16-18 @@toStringTag=15-26cf"
     " addEventListener=15-26cf clearMarks=ncf clearMeasures=16-26cf clearResourceTimings=16-16,18-26cf"
     " constructor=ncf dispatchEvent=15-26cf eventCounts=cf eventLoopUtilization=12-12,14-26"
     " getEntries=16-26cf getEntriesByName=16-26cf getEntriesByType=16-26cf interactionCount=cf mark=ncf"
     " markResourceTiming=16-16,18-26 measure=ncf memory=c navigation=cf nodeTiming=n now=ncf"
     " onresourcetimingbufferfull=20-26cf removeEventListener=15-26cf setResourceTimingBufferSize=18-26cf"
     " timeOrigin=ncf timerify=n timing=cf toJSON=16-26cf when=c"},
    {"process", false, 1739,
     " !_preload_modules=11-26 !arch=n !argv0=n !config=20-26 !features=n !moduleLoadList=n"
     " !noProcessWarnings=n !pid=n !platform=n !release=n !report=12-26 !sourceMapsEnabled=18-26 !stderr=n"
     " !stdin=n !stdout=n !version=n !versions=n #argv0=n #exitCode=20-26 #features=11-26"
     " @@toStringTag=11-26 _debugEnd=n _debugProcess=n _events=n _eventsCount=n _exiting=n"
     " _fatalException=n _getActiveHandles=n _getActiveRequests=n _kill=n _linkedBinding=n _maxListeners=n"
     " _preload_modules=11-26 _rawDebug=n _startProfilerIdleNotifier=n _stopProfilerIdleNotifier=n"
     " _tickCallback=n abort=n addListener=n addUncaughtExceptionCaptureCallback=26-26"
     " allowedNodeEnvironmentFlags=n arch=n argv=n argv0=n assert=10-22 availableMemory=20-26 binding=n"
     " chdir=n config=n constrainedMemory=18-26 constructor=n cpuUsage=n cwd=n debugPort=n dlopen=n"
     " domain=n emit=n emitWarning=n env=n eventNames=n execArgv=n execPath=n execve=22-26 exit=n"
     " exitCode=16-26 features=n finalization=22-26 getActiveResourcesInfo=16-26 getBuiltinModule=20-26"
     " getMaxListeners=n getegid=n geteuid=n getgid=n getgroups=n getuid=n"
     " hasUncaughtExceptionCaptureCallback=n hrtime=n initgroups=n kill=n listenerCount=n listeners=n"
     " loadEnvFile=20-26 mainModule=n memoryUsage=n moduleLoadList=n nextTick=n noProcessWarnings=n off=n"
     " on=n once=n openStdin=n pid=n platform=n ppid=n prependListener=n prependOnceListener=n"
     " rawListeners=n reallyExit=n ref=22-26 release=n removeAllListeners=n removeListener=n report=12-26"
     " resourceUsage=12-26 setMaxListeners=n setSourceMapsEnabled=14-14,16-26"
     " setUncaughtExceptionCaptureCallback=n setegid=n seteuid=n setgid=n setgroups=n setuid=n"
     " sourceMapsEnabled=18-26 stderr=n stdin=n stdout=n threadCpuUsage=22-26 title=n umask=n unref=22-26"
     " uptime=n version=n versions=n"},
    {"process.hrtime", false, 68,
     " !length=n !name=n #prototype=n bigint=n length=n name=n prototype=n"},
    {"process.stdout", false, 2455,
     " !_bytesDispatched=n !_connecting=n !bufferSize=n !bytesRead=n !bytesWritten=n !closed=18-26"
     " !errored=18-26 !localAddress=n !localFamily=16-16,18-26 !localPort=n !pending=n !pipesCount=13-13"
     " !readableAborted=16-26 !readableBuffer=n !readableDidRead=14-14,16-26 !readableEncoding=12-26"
     " !readableEnded=12-26 !readableHighWaterMark=n !readableLength=n !readableObjectMode=12-26"
     " !readyState=n !remoteAddress=n !remoteFamily=n !remotePort=n !writableBuffer=n"
     " !writableCorked=12-26 !writableEnded=12-26 !writableFinished=12-26 !writableHighWaterMark=n"
     " !writableLength=n !writableNeedDrain=14-26 !writableObjectMode=14-26 @@asyncDispose=18-26"
     " @@asyncIterator=n _bytesDispatched=n _closeAfterHandlingError=16-16,18-26 _connecting=n _destroy=n"
     " _events=n _eventsCount=n _final=n _getpeername=n _getsockname=n _hadError=n _handle=n _host=n"
     " _isStdio=n _maxListeners=n _onTimeout=n _parent=n _pendingData=n _pendingEncoding=n _read=n"
     " _readableState=n _reset=16-16,18-26 _server=n _sockname=n _type=n _undestroy=n _unrefTimer=n"
     " _writableState=n _write=n _writeGeneric=n _writev=n addListener=n address=n allowHalfOpen=n"
     " asIndexedPairs=16-20 bufferSize=n bytesRead=n bytesWritten=n closed=18-26 compose=18-26 connect=n"
     " connecting=n constructor=n cork=n destroy=n destroySoon=n destroyed=n domain=11-26 drop=16-26"
     " emit=n end=n errored=18-26 eventNames=n every=16-26 fd=n filter=16-26 find=16-26 flatMap=16-26"
     " forEach=16-26 getMaxListeners=n getTypeOfService=24-26 isPaused=n iterator=16-26 listenerCount=n"
     " listeners=n localAddress=n localFamily=16-16,18-26 localPort=n map=16-26 off=n on=n once=n pause=n"
     " paused=12-13 pending=n pipe=n pipesCount=13-13 prependListener=n prependOnceListener=n push=n"
     " rawListeners=n read=n readable=n readableAborted=16-26 readableBuffer=n readableDidRead=14-14,16-26"
     " readableEncoding=12-26 readableEnded=12-26 readableFlowing=n readableHighWaterMark=n"
     " readableLength=n readableObjectMode=12-26 readyState=n reduce=16-26 ref=n remoteAddress=n"
     " remoteFamily=n remotePort=n removeAllListeners=n removeListener=n resetAndDestroy=16-16,18-26"
     " resume=n server=n setDefaultEncoding=n setEncoding=n setKeepAlive=n setMaxListeners=n setNoDelay=n"
     " setTimeout=n setTypeOfService=24-26 some=16-26 take=16-26 toArray=16-26 uncork=n unpipe=n unref=n"
     " unshift=n wrap=n writable=n writableBuffer=n writableCorked=12-26 writableEnded=12-26"
     " writableFinished=12-26 writableHighWaterMark=n writableLength=n writableNeedDrain=14-26"
     " writableObjectMode=14-26 write=n"},
    {"process.versions", false, 832,
     " !acorn=18-26 !ada=18-26 !amaro=22-26 !ares=n !base64=18-18 !brotli=n !cjs_module_lexer=18-22"
     " !cldr=n !http_parser=10-12 !icu=n !libffi=26-26 !lief=25-26 !llhttp=11-26 !merve=24-26 !modules=n"
     " !napi=n !nbytes=22-26 !ncrypto=22-26 !nghttp2=n !nghttp3=24-26 !ngtcp2=24-26 !node=n !openssl=n"
     " !simdjson=22-26 !simdutf=18-26 !sqlite=22-26 !tz=n !undici=18-26 !unicode=n !uv=n !uvwasi=18-26"
     " !v8=n !zlib=n !zstd=22-26 #cldr=10-10 #icu=10-10 #tz=10-10 #unicode=10-10 acorn=18-26 ada=18-26"
     " amaro=22-26 ares=n base64=18-18 brotli=n cjs_module_lexer=18-22 cldr=n http_parser=10-12 icu=n"
     " libffi=26-26 lief=25-26 llhttp=11-26 merve=24-26 modules=n napi=n nbytes=22-26 ncrypto=22-26"
     " nghttp2=n nghttp3=24-26 ngtcp2=24-26 node=n openssl=n simdjson=22-26 simdutf=18-26 sqlite=22-26"
     " tz=n undici=18-26 unicode=n uv=n uvwasi=18-26 v8=n zlib=n zstd=22-26"},
    {"require", false, 97,
     " !length=n !name=n #prototype=n cache=n extensions=n length=n main=n name=n prototype=n resolve=n"},
    {"scheduler", false, 53,
     " @@toStringTag=cf constructor=cf postTask=cf yield=cf"},
    {"util.inspect", false, 121,
     " !length=n !name=n #defaultOptions=n #prototype=n colors=n custom=n defaultOptions=n length=n name=n"
     " prototype=n styles=n"},
    {"util.promisify", false, 68,
     " !length=n !name=n #prototype=n custom=n length=n name=n prototype=n"},
    {"util.types", false, 810,
     " !isCryptoKey=16-26 !isKeyObject=16-26 #isCryptoKey=16-26 #isKeyObject=16-26 isAnyArrayBuffer=n"
     " isArgumentsObject=n isArrayBuffer=n isArrayBufferView=n isAsyncFunction=n isBigInt64Array=n"
     " isBigIntObject=n isBigUint64Array=n isBooleanObject=n isBoxedPrimitive=n isCryptoKey=16-26"
     " isDataView=n isDate=n isExternal=n isFloat16Array=22-26 isFloat32Array=n isFloat64Array=n"
     " isGeneratorFunction=n isGeneratorObject=n isInt16Array=n isInt32Array=n isInt8Array=n"
     " isKeyObject=16-26 isMap=n isMapIterator=n isModuleNamespaceObject=n isNativeError=n"
     " isNumberObject=n isPromise=n isProxy=n isRegExp=n isSet=n isSetIterator=n isSharedArrayBuffer=n"
     " isStringObject=n isSymbolObject=n isTypedArray=n isUint16Array=n isUint32Array=n isUint8Array=n"
     " isUint8ClampedArray=n isWeakMap=n isWeakSet=n isWebAssemblyCompiledModule=10-13"},
};

}  // namespace tickwise::javascript::names

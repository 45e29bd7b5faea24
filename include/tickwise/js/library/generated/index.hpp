#pragma once

// Written by tools/embed/run from js/library/; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const char* index[] = {
/*0*/ "\
P:h=:\
e:h=:\
@C=^Z\
",/*1*/ "\
",/*2*/ "\
^C=^Z\
",/*3*/ "\
",/*4*/ "\
ZF5[k\
7EYe[\
",/*5*/ "\
j@X20\
",/*6*/ "\
ieo5^\
",/*7*/ "\
T1O?C\
=GQTD\
",/*8*/ "\
l;lTW\
@C=^Z\
",/*9*/ "\
FIagU\
",/*10*/ "\
",/*11*/ "\
HIagU\
",/*12*/ "\
h8W8]\
^Yk]h\
",/*13*/ "\
=GQTD\
",/*14*/ "\
l@Bno\
E3mgl\
@C=^Z\
<EYe[\
",/*15*/ "\
VK2Zn\
@nKTl\
@C=^Z\
",/*16*/ "\
SKoBF\
",/*17*/ "\
ZGiN7\
n@Bno\
",/*18*/ "\
l_o]]\
",/*19*/ "\
o@Bno\
kP;Oe\
",/*20*/ "\
KOOT5\
",/*21*/ "\
;a^II\
",/*22*/ "\
hoMRh\
l_o]]\
",/*23*/ "\
iX`T[\
",/*24*/ "\
l@Bno\
ZC9gg\
@C=^Z\
",/*25*/ "\
EaJig\
",/*26*/ "\
]@X20\
l@Bno\
@C=^Z\
",/*27*/ "\
X>98^\
",/*28*/ "\
;a^II\
",/*29*/ "\
hoMRh\
c6N4o\
c3mgl\
c:h=:\
",/*30*/ "\
X>98^\
@C=^Z\
",/*31*/ "\
h4m`_\
",/*32*/ "\
hoMRh\
",/*33*/ "\
",/*34*/ "\
",/*35*/ "\
",/*36*/ "\
A;lTW\
l@Bno\
mG;ek\
",/*37*/ "\
b`cEG\
",/*38*/ "\
",/*39*/ "\
;a^II\
NTD^f\
",/*40*/ "\
i4_42\
",/*41*/ "\
@C=^Z\
",/*42*/ "\
",/*43*/ "\
S_GK6\
SY15a\
1_dgK\
",/*44*/ "\
kSDCn\
",/*45*/ "\
aJPna\
",/*46*/ "\
9a^II\
",/*47*/ "\
gG;ek\
7EYe[\
",/*48*/ "\
n@Bno\
L=530\
",/*49*/ "\
\\oMRh\
j@X20\
",/*50*/ "\
ZOOT5\
",/*51*/ "\
?`cfT\
RP;Oe\
",/*52*/ "\
=GQTD\
",/*53*/ "\
_bA8n\
``cfT\
",/*54*/ "\
8JPna\
",/*55*/ "\
PGiN7\
B@Bno\
=>Xm;\
",/*56*/ "\
\\Y15a\
hX`T[\
gONP>\
e:h=:\
",/*57*/ "\
52KL`\
",/*58*/ "\
@C=^Z\
",/*59*/ "\
\\Y15a\
^Yk]h\
",/*60*/ "\
",/*61*/ "\
VK2Zn\
",/*62*/ "\
h8W8]\
7>98^\
76N4o\
",/*63*/ "\
7HG4i\
l@Bno\
",/*64*/ "\
h8W8]\
",/*65*/ "\
",/*66*/ "\
h8W8]\
3_dgK\
W6N4o\
mG;ek\
",/*67*/ "\
MGiN7\
",/*68*/ "\
mG;ek\
",/*69*/ "\
=GQTD\
",/*70*/ "\
X6N4o\
l@Bno\
XD\\a4\
l_o]]\
",/*71*/ "\
",/*72*/ "\
fSDCn\
09enB\
",/*73*/ "\
=IagU\
@C=^Z\
",/*74*/ "\
h8W8]\
",/*75*/ "\
",/*76*/ "\
?`cfT\
",/*77*/ "\
M1O?C\
;a^II\
lK2Zn\
",/*78*/ "\
71O?C\
MGiN7\
WGiN7\
>EYe[\
",/*79*/ "\
l@Bno\
",/*80*/ "\
l@Bno\
",/*81*/ "\
<9RS0\
",/*82*/ "\
E1W_8\
UNh_N\
U6N4o\
U@?Ob\
",/*83*/ "\
",/*84*/ "\
;a^II\
l@Bno\
",/*85*/ "\
h8W8]\
;a^II\
",/*86*/ "\
VONP>\
",/*87*/ "\
3bA8n\
",/*88*/ "\
l@Bno\
",/*89*/ "\
<6N4o\
=>Xm;\
",/*90*/ "\
",/*91*/ "\
",/*92*/ "\
l;lTW\
",/*93*/ "\
3_dgK\
",/*94*/ "\
",/*95*/ "\
aGiN7\
B@Bno\
l_o]]\
",/*96*/ "\
h8W8]\
;a^II\
",/*97*/ "\
09enB\
",/*98*/ "\
;ONP>\
S\\<QY\
",/*99*/ "\
k`cEG\
?`cfT\
B@Bno\
",/*100*/ "\
BOGOh\
B6N4o\
@C=^Z\
",/*101*/ "\
\\Y15a\
NTD^f\
l_o]]\
=GQTD\
",/*102*/ "\
TbA8n\
2En]U\
",/*103*/ "\
JJi6=\
",/*104*/ "\
\\Y15a\
_T:?;\
09enB\
",/*105*/ "\
_bA8n\
\\P;Oe\
",/*106*/ "\
h8W8]\
l@Bno\
",/*107*/ "\
HIagU\
",/*108*/ "\
MNh_N\
",/*109*/ "\
O4_42\
EaJig\
7EYe[\
",/*110*/ "\
_bA8n\
1GiN7\
=aJig\
",/*111*/ "\
",/*112*/ "\
",/*113*/ "\
;`cEG\
;>ffZ\
[GiN7\
o@Bno\
",/*114*/ "\
``cfT\
",/*115*/ "\
3_dgK\
_T:?;\
KGiN7\
l@Bno\
WKoBF\
K=530\
",/*116*/ "\
",/*117*/ "\
mG;ek\
",/*118*/ "\
",/*119*/ "\
;a^II\
^Yk]h\
cJPna\
",/*120*/ "\
",/*121*/ "\
@fS^^\
>EYe[\
",/*122*/ "\
h8W8]\
l@Bno\
",/*123*/ "\
",/*124*/ "\
?>98^\
",/*125*/ "\
",/*126*/ "\
",/*127*/ "\
A;lTW\
@nKTl\
",/*128*/ "\
HfiFN\
3\\gDK\
ZONP>\
",/*129*/ "\
6KoBF\
",/*130*/ "\
jX`T[\
l_o]]\
",/*131*/ "\
iSDCn\
?`cfT\
",/*132*/ "\
",/*133*/ "\
e3mgl\
",/*134*/ "\
hoMRh\
nY15a\
d@?Ob\
",/*135*/ "\
X>98^\
",/*136*/ "\
",/*137*/ "\
h8W8]\
?`cfT\
lHPfj\
EaJig\
",/*138*/ "\
e3mgl\
e:h=:\
",/*139*/ "\
``cfT\
09enB\
",/*140*/ "\
;a^II\
ZONP>\
",/*141*/ "\
h8W8]\
;a^II\
g3mgl\
",/*142*/ "\
7Dlj[\
mG;ek\
",/*143*/ "\
",/*144*/ "\
]N:8n\
",/*145*/ "\
",/*146*/ "\
^Yk]h\
",/*147*/ "\
\\P;Oe\
",/*148*/ "\
lK2Zn\
",/*149*/ "\
",/*150*/ "\
_bA8n\
mD\\a4\
",/*151*/ "\
",/*152*/ "\
MGiN7\
l@Bno\
\\;25X\
",/*153*/ "\
",/*154*/ "\
",/*155*/ "\
",/*156*/ "\
",/*157*/ "\
\\Y15a\
",/*158*/ "\
",/*159*/ "\
DOGOh\
09enB\
kP;Oe\
",/*160*/ "\
l@Bno\
",/*161*/ "\
49Hnh\
^Yk]h\
MoPUS\
EaJig\
",/*162*/ "\
MIagU\
``cfT\
",/*163*/ "\
_T:?;\
09enB\
",/*164*/ "\
W@?Ob\
",/*165*/ "\
",/*166*/ "\
MGiN7\
",/*167*/ "\
",/*168*/ "\
[g`TH\
?`cfT\
VK2Zn\
",/*169*/ "\
=GQTD\
",/*170*/ "\
K2KL`\
",/*171*/ "\
W@?Ob\
",/*172*/ "\
",/*173*/ "\
",/*174*/ "\
",/*175*/ "\
3_dgK\
XGiN7\
>EYe[\
",/*176*/ "\
Z4aeo\
Z9RS0\
ZTk><\
Z2KL`\
ZeU_h\
Zogf4\
ZP;Oe\
Z\\<QY\
>EYe[\
",/*177*/ "\
3\\gDK\
",/*178*/ "\
M4_42\
lcg@A\
\\eTJ^\
",/*179*/ "\
l_o]]\
Q_o]]\
",/*180*/ "\
MGiN7\
EaJig\
",/*181*/ "\
h8W8]\
?`cfT\
SJPna\
SKoBF\
",/*182*/ "\
E1W_8\
",/*183*/ "\
",/*184*/ "\
PRPIY\
",/*185*/ "\
09enB\
",/*186*/ "\
",/*187*/ "\
7Dlj[\
",/*188*/ "\
",/*189*/ "\
",/*190*/ "\
JT:?;\
",/*191*/ "\
^Yk]h\
",/*192*/ "\
;a^II\
",/*193*/ "\
",/*194*/ "\
``cfT\
l@Bno\
",/*195*/ "\
",/*196*/ "\
hoMRh\
h8W8]\
",/*197*/ "\
P>ffZ\
",/*198*/ "\
h8W8]\
;a^II\
",/*199*/ "\
09enB\
",/*200*/ "\
M6N4o\
``cfT\
l@Bno\
",/*201*/ "\
d@?Ob\
B@Bno\
",/*202*/ "\
lK2Zn\
",/*203*/ "\
@@X20\
o@Bno\
\\P;Oe\
",/*204*/ "\
6mElf\
P9enB\
7Ji6=\
",/*205*/ "\
X>98^\
",/*206*/ "\
",/*207*/ "\
\\Y15a\
",/*208*/ "\
",/*209*/ "\
\\P;Oe\
",/*210*/ "\
hONP>\
",/*211*/ "\
hoMRh\
=GQTD\
",/*212*/ "\
HIagU\
mG;ek\
",/*213*/ "\
MTD^f\
\\Tk><\
N9enB\
N:h=:\
NRPIY\
",/*214*/ "\
W@?Ob\
",/*215*/ "\
",/*216*/ "\
",/*217*/ "\
VK2Zn\
B@Bno\
",/*218*/ "\
h8W8]\
",/*219*/ "\
",/*220*/ "\
7EYe[\
",/*221*/ "\
l@Bno\
",/*222*/ "\
e_GK6\
_T:?;\
l@Bno\
",/*223*/ "\
",/*224*/ "\
",/*225*/ "\
W@?Ob\
mG;ek\
",/*226*/ "\
",/*227*/ "\
>IagU\
;a^II\
",/*228*/ "\
",/*229*/ "\
",/*230*/ "\
YVEM<\
",/*231*/ "\
;a^II\
``cfT\
",/*232*/ "\
?`cfT\
l_o]]\
",/*233*/ "\
N>98^\
kGiN7\
",/*234*/ "\
`C=^Z\
",/*235*/ "\
",/*236*/ "\
;a^II\
\\Tk><\
",/*237*/ "\
W@?Ob\
KoPUS\
",/*238*/ "\
ELYPX\
bfiFN\
\\9RS0\
",/*239*/ "\
>EYe[\
",/*240*/ "\
kP;Oe\
",/*241*/ "\
\\Tk><\
",/*242*/ "\
",/*243*/ "\
",/*244*/ "\
``cfT\
",/*245*/ "\
_T:?;\
l@Bno\
",/*246*/ "\
PRPIY\
",/*247*/ "\
\\Tk><\
",/*248*/ "\
?`cfT\
",/*249*/ "\
i@X20\
?eU_h\
",/*250*/ "\
",/*251*/ "\
;GiN7\
",/*252*/ "\
",/*253*/ "\
U\\<QY\
",/*254*/ "\
",/*255*/ "\
",/*256*/ "\
Q_GK6\
QY15a\
3_dgK\
mG;ek\
",/*257*/ "\
iSDCn\
h`cEG\
",/*258*/ "\
lK2Zn\
",/*259*/ "\
lBgPm\
",/*260*/ "\
",/*261*/ "\
j:h=:\
",/*262*/ "\
MJIdY\
VK2Zn\
",/*263*/ "\
",/*264*/ "\
O6N4o\
2GiN7\
W@?Ob\
o@Bno\
PP;Oe\
",/*265*/ "\
",/*266*/ "\
",/*267*/ "\
hoMRh\
l@Bno\
",/*268*/ "\
",/*269*/ "\
i9RS0\
YVEM<\
LeU_h\
",/*270*/ "\
09enB\
",/*271*/ "\
",/*272*/ "\
",/*273*/ "\
",/*274*/ "\
\\9RS0\
",/*275*/ "\
9IagU\
\\9RS0\
VK2Zn\
",/*276*/ "\
l@Bno\
",/*277*/ "\
09enB\
",/*278*/ "\
g3mgl\
;ONP>\
",/*279*/ "\
\\P;Oe\
",/*280*/ "\
",/*281*/ "\
C>98^\
",/*282*/ "\
HIagU\
",/*283*/ "\
V6N4o\
VD\\a4\
",/*284*/ "\
E1W_8\
",/*285*/ "\
FOGOh\
",/*286*/ "\
KN[hE\
",/*287*/ "\
C>98^\
\\9RS0\
",/*288*/ "\
oY15a\
",/*289*/ "\
d`cEG\
_Y@kH\
",/*290*/ "\
W@?Ob\
",/*291*/ "\
3_dgK\
UGiN7\
",/*292*/ "\
MSWHS\
",/*293*/ "\
PRPIY\
",/*294*/ "\
",/*295*/ "\
E1W_8\
B>98^\
;a^II\
``cfT\
",/*296*/ "\
",/*297*/ "\
",/*298*/ "\
Y>98^\
MJi6=\
",/*299*/ "\
TONP>\
",/*300*/ "\
jX`T[\
",/*301*/ "\
lK2Zn\
l@Bno\
",/*302*/ "\
?`cfT\
l@Bno\
\\ogf4\
",/*303*/ "\
e3mgl\
",/*304*/ "\
M;lTW\
;a^II\
l_o]]\
",/*305*/ "\
W@?Ob\
M@?Ob\
l@Bno\
>EYe[\
",/*306*/ "\
];25X\
\\P;Oe\
",/*307*/ "\
",/*308*/ "\
;a^II\
l@Bno\
",/*309*/ "\
YVEM<\
",/*310*/ "\
o@Bno\
",/*311*/ "\
3_dgK\
``cfT\
",/*312*/ "\
",/*313*/ "\
meo5^\
",/*314*/ "\
jmElf\
lK2Zn\
",/*315*/ "\
RbA8n\
;a^II\
",/*316*/ "\
",/*317*/ "\
jmElf\
MGiN7\
U\\<QY\
>EYe[\
",/*318*/ "\
l@Bno\
",/*319*/ "\
2SWHS\
",/*320*/ "\
E1W_8\
",/*321*/ "\
",/*322*/ "\
=GQTD\
",/*323*/ "\
3_GK6\
",/*324*/ "\
",/*325*/ "\
A>98^\
A?h9;\
\\ogf4\
",/*326*/ "\
3_dgK\
6fS^^\
YGiN7\
eJi6=\
",/*327*/ "\
0_GK6\
l@Bno\
",/*328*/ "\
IK7?Z\
MGiN7\
IGiN7\
IeU_h\
I=530\
",/*329*/ "\
",/*330*/ "\
3_dgK\
",/*331*/ "\
2OGOh\
",/*332*/ "\
",/*333*/ "\
Meo5^\
@>98^\
@Dlj[\
",/*334*/ "\
?C=^Z\
",/*335*/ "\
",/*336*/ "\
G`cEG\
;ONP>\
>EYe[\
",/*337*/ "\
^TN\\P\
MJi6=\
",/*338*/ "\
",/*339*/ "\
1SDCn\
",/*340*/ "\
?`cfT\
",/*341*/ "\
",/*342*/ "\
^Yk]h\
",/*343*/ "\
nogf4\
=aJig\
",/*344*/ "\
FOGOh\
",/*345*/ "\
",/*346*/ "\
M2KL`\
l_o]]\
",/*347*/ "\
",/*348*/ "\
o\\gDK\
",/*349*/ "\
W@?Ob\
l@Bno\
",/*350*/ "\
",/*351*/ "\
m`cEG\
o@Bno\
",/*352*/ "\
SY15a\
",/*353*/ "\
]`cEG\
",/*354*/ "\
X>98^\
",/*355*/ "\
",/*356*/ "\
FOGOh\
",/*357*/ "\
MoPUS\
",/*358*/ "\
l;lTW\
UGQTD\
",/*359*/ "\
",/*360*/ "\
",/*361*/ "\
\\9RS0\
",/*362*/ "\
4?MAC\
\\P;Oe\
",/*363*/ "\
o\\gDK\
",/*364*/ "\
@oMRh\
0SWHS\
",/*365*/ "\
<OGOh\
``cfT\
",/*366*/ "\
UX`T[\
UVEM<\
lK2Zn\
U3mgl\
UKoBF\
UNKc?\
Ucg@A\
U=530\
UeTJ^\
U\\<QY\
Ui0^^\
U_o]]\
l_o]]\
UGQTD\
UY@kH\
UJi6=\
",/*367*/ "\
PRPIY\
",/*368*/ "\
3_dgK\
Mm_@a\
",/*369*/ "\
PRPIY\
",/*370*/ "\
4fS^^\
QT>eO\
o@Bno\
>EYe[\
",/*371*/ "\
K`cEG\
MmElf\
",/*372*/ "\
6fS^^\
e3mgl\
U\\<QY\
",/*373*/ "\
",/*374*/ "\
56N4o\
E3mgl\
",/*375*/ "\
jmElf\
AeU_h\
U\\<QY\
kY@kH\
",/*376*/ "\
l@Bno\
",/*377*/ "\
",/*378*/ "\
5Ji6=\
",/*379*/ "\
;a^II\
\\9RS0\
",/*380*/ "\
",/*381*/ "\
l@Bno\
",/*382*/ "\
",/*383*/ "\
lK2Zn\
",/*384*/ "\
^Yk]h\
\\2KL`\
SKoBF\
",/*385*/ "\
l@Bno\
",/*386*/ "\
Meo5^\
>EYe[\
",/*387*/ "\
JOOT5\
lGiN7\
",/*388*/ "\
U\\<QY\
>EYe[\
",/*389*/ "\
6fS^^\
",/*390*/ "\
di0^^\
",/*391*/ "\
l@Bno\
7EYe[\
",/*392*/ "\
cfiFN\
o@Bno\
",/*393*/ "\
l@Bno\
",/*394*/ "\
\\Tk><\
",/*395*/ "\
",/*396*/ "\
meo5^\
",/*397*/ "\
",/*398*/ "\
_bA8n\
l@Bno\
",/*399*/ "\
YVEM<\
MoPUS\
",/*400*/ "\
W@?Ob\
",/*401*/ "\
",/*402*/ "\
\\9RS0\
",/*403*/ "\
HT:?;\
``cfT\
",/*404*/ "\
M9Hnh\
",/*405*/ "\
=GQTD\
",/*406*/ "\
",/*407*/ "\
h4_42\
X>98^\
gX`T[\
g@?Ob\
",/*408*/ "\
09enB\
",/*409*/ "\
XD\\a4\
",/*410*/ "\
;a^II\
W@?Ob\
=GQTD\
MJi6=\
",/*411*/ "\
i`cEG\
",/*412*/ "\
beo5^\
U\\<QY\
=GQTD\
5Ji6=\
",/*413*/ "\
\\9RS0\
",/*414*/ "\
MN:8n\
OT>eO\
OTN\\P\
",/*415*/ "\
_bA8n\
",/*416*/ "\
WKoBF\
",/*417*/ "\
E1W_8\
M@X20\
",/*418*/ "\
P6N4o\
",/*419*/ "\
;a^II\
\\9RS0\
o@Bno\
",/*420*/ "\
KK7?Z\
C>98^\
XD\\a4\
",/*421*/ "\
",/*422*/ "\
",/*423*/ "\
C>98^\
fONP>\
MoPUS\
",/*424*/ "\
o@Bno\
e3mgl\
",/*425*/ "\
l@Bno\
",/*426*/ "\
WX`T[\
YVEM<\
\\P;Oe\
mi0^^\
",/*427*/ "\
",/*428*/ "\
B>98^\
;a^II\
",/*429*/ "\
M4_42\
LOOT5\
",/*430*/ "\
_Y@kH\
",/*431*/ "\
B>98^\
",/*432*/ "\
SY15a\
3_dgK\
l@Bno\
lLX_4\
",/*433*/ "\
",/*434*/ "\
o@Bno\
",/*435*/ "\
;a^II\
",/*436*/ "\
",/*437*/ "\
",/*438*/ "\
nm_@a\
nGiN7\
nHPfj\
",/*439*/ "\
",/*440*/ "\
<IagU\
",/*441*/ "\
o@Bno\
",/*442*/ "\
",/*443*/ "\
\\9RS0\
",/*444*/ "\
MoPUS\
",/*445*/ "\
_bA8n\
;a^II\
",/*446*/ "\
Meo5^\
",/*447*/ "\
XD\\a4\
MoPUS\
WGQTD\
",/*448*/ "\
;9RS0\
WKoBF\
",/*449*/ "\
ROGOh\
R>ffZ\
l_o]]\
",/*450*/ "\
",/*451*/ "\
CLYPX\
W@?Ob\
",/*452*/ "\
lP;Oe\
",/*453*/ "\
22?`@\
2Y@kH\
",/*454*/ "\
KK7?Z\
K=530\
",/*455*/ "\
\\Tk><\
",/*456*/ "\
:h_?D\
\\Tk><\
MoPUS\
",/*457*/ "\
",/*458*/ "\
",/*459*/ "\
",/*460*/ "\
M6N4o\
",/*461*/ "\
",/*462*/ "\
kfiFN\
",/*463*/ "\
l@Bno\
",/*464*/ "\
M_GK6\
;JIdY\
9GiN7\
l@Bno\
WGQTD\
",/*465*/ "\
MSDCn\
e3mgl\
=>Xm;\
",/*466*/ "\
QT>eO\
",/*467*/ "\
AOGOh\
A6N4o\
",/*468*/ "\
l`Sfg\
6fS^^\
QT>eO\
o@Bno\
>EYe[\
",/*469*/ "\
",/*470*/ "\
",/*471*/ "\
Q;lTW\
MOGOh\
e6N4o\
M6N4o\
NRPIY\
",/*472*/ "\
U\\<QY\
l_o]]\
",/*473*/ "\
lG2X6\
lm_@a\
l@Bno\
",/*474*/ "\
h:h=:\
",/*475*/ "\
SKoBF\
",/*476*/ "\
l_o]]\
",/*477*/ "\
lOOT5\
0GiN7\
",/*478*/ "\
",/*479*/ "\
09enB\
",/*480*/ "\
MGiN7\
",/*481*/ "\
W@?Ob\
",/*482*/ "\
LOOT5\
g9RS0\
",/*483*/ "\
",/*484*/ "\
S_GK6\
HIagU\
lBgPm\
leTJ^\
",/*485*/ "\
MoPUS\
4>Xm;\
",/*486*/ "\
",/*487*/ "\
meo5^\
",/*488*/ "\
7IagU\
",/*489*/ "\
l@Bno\
",/*490*/ "\
H`cEG\
lLX_4\
",/*491*/ "\
MfS^^\
>>98^\
0SWHS\
",/*492*/ "\
",/*493*/ "\
nSWHS\
",/*494*/ "\
l@Bno\
P9enB\
",/*495*/ "\
",/*496*/ "\
lBgPm\
QTN\\P\
5KoBF\
WGQTD\
>EYe[\
",/*497*/ "\
oogf4\
\\ogf4\
",/*498*/ "\
g4m`_\
M@X20\
eeTJ^\
",/*499*/ "\
lOOT5\
",/*500*/ "\
7SDCn\
lmle]\
7GiN7\
U\\<QY\
",/*501*/ "\
mY15a\
MmElf\
",/*502*/ "\
j4_42\
>EYe[\
",/*503*/ "\
QTN\\P\
\\9enB\
",/*504*/ "\
96N4o\
l2?`@\
loPUS\
",/*505*/ "\
6X`T[\
W@?Ob\
nRPIY\
",/*506*/ "\
o@Bno\
kY@kH\
",/*507*/ "\
X>98^\
^`cEG\
<Ji6=\
>EYe[\
",/*508*/ "\
Y6N4o\
U\\<QY\
",/*509*/ "\
SY15a\
MbA8n\
",/*510*/ "\
",/*511*/ "\
\\N:8n\
W@?Ob\
lDf8K\
",/*512*/ "\
l_o]]\
",/*513*/ "\
lg`TH\
",/*514*/ "\
BDlj[\
",/*515*/ "\
ld00?\
e6N4o\
lYM3E\
",/*516*/ "\
l4QX?\
j4_42\
",/*517*/ "\
AGiN7\
",/*518*/ "\
",/*519*/ "\
P9enB\
[;25X\
",/*520*/ "\
l@Bno\
",/*521*/ "\
lbA8n\
6X`T[\
lC9gg\
",/*522*/ "\
l5l1A\
U\\<QY\
",/*523*/ "\
<SDCn\
lN:8n\
lOOT5\
:@?Ob\
lXIYd\
>EYe[\
",/*524*/ "\
l9Hnh\
l2FPa\
lWAdb\
",/*525*/ "\
QT>eO\
",/*526*/ "\
",/*527*/ "\
l5l1A\
l9RS0\
l@Bno\
loPUS\
",/*528*/ "\
C>98^\
la^II\
l@Bno\
=GQTD\
WJi6=\
",/*529*/ "\
lLYPX\
lK2Zn\
WJi6=\
",/*530*/ "\
",/*531*/ "\
\\Tk><\
",/*532*/ "\
l;25X\
",/*533*/ "\
^Yk]h\
",/*534*/ "\
",/*535*/ "\
l_GK6\
Y?MAC\
lOP\\5\
lDf8K\
",/*536*/ "\
1_GK6\
lG2X6\
B>98^\
l5l1A\
WY@kH\
",/*537*/ "\
M`cEG\
l@Bno\
o@Bno\
H=530\
",/*538*/ "\
LOOT5\
l@?Ob\
7KoBF\
>EYe[\
",/*539*/ "\
",/*540*/ "\
logf4\
WY@kH\
",/*541*/ "\
lDf8K\
",/*542*/ "\
b_GK6\
bIagU\
e3mgl\
WKoBF\
",/*543*/ "\
l@Bno\
",/*544*/ "\
0OGOh\
lh_?D\
o>98^\
",/*545*/ "\
l;lTW\
l@0>n\
lfS^^\
l=j^[\
GC9gg\
",/*546*/ "\
l`Sfg\
QTN\\P\
l@Bno\
e3mgl\
",/*547*/ "\
",/*548*/ "\
l1O?C\
96N4o\
eGiN7\
",/*549*/ "\
",/*550*/ "\
lXIYd\
",/*551*/ "\
lXIYd\
",/*552*/ "\
oSDCn\
lG2X6\
Y6N4o\
l@Bno\
",/*553*/ "\
lULZe\
lC=^Z\
",/*554*/ "\
lTN\\P\
W@?Ob\
>EYe[\
",/*555*/ "\
l`cfT\
=aJig\
",/*556*/ "\
",/*557*/ "\
HfiFN\
lfiFN\
_bA8n\
lOP\\5\
",/*558*/ "\
C?h9;\
l?h9;\
42?`@\
=GQTD\
",/*559*/ "\
l`Sfg\
la_f^\
lWAdb\
",/*560*/ "\
DGiN7\
l<HJ@\
",/*561*/ "\
\\ogf4\
lC=^Z\
l>Xm;\
",/*562*/ "\
FOGOh\
>OGOh\
lN71N\
",/*563*/ "\
",/*564*/ "\
l_GK6\
J]69;\
leo5^\
M4aeo\
",/*565*/ "\
=GQTD\
",/*566*/ "\
?fS^^\
l9RS0\
W@?Ob\
",/*567*/ "\
leo5^\
lkh^S\
l4aeo\
<@?Ob\
",/*568*/ "\
O;lTW\
lG2X6\
lBgPm\
lOP\\5\
WJi6=\
",/*569*/ "\
l3jTo\
WGQTD\
",/*570*/ "\
e3mgl\
",/*571*/ "\
5mElf\
",/*572*/ "\
M>98^\
l0V=K\
lC=^Z\
",/*573*/ "\
6fS^^\
dm_@a\
42?`@\
",/*574*/ "\
lC=^Z\
",/*575*/ "\
ln6`7\
l4_42\
FOGOh\
lNh_N\
0SWHS\
l@X20\
^Yk]h\
\\P;Oe\
",/*576*/ "\
l@Bno\
m\\gDK\
",/*577*/ "\
l?h9;\
l9RS0\
l9enB\
lC=^Z\
",/*578*/ "\
",/*579*/ "\
lBgPm\
l2?`@\
=aJig\
",/*580*/ "\
l4QX?\
LTD^f\
QT>eO\
MJi6=\
",/*581*/ "\
\\Tk><\
P9enB\
",/*582*/ "\
0SWHS\
l@Bno\
lHPfj\
",/*583*/ "\
S1O?C\
lGff6\
j:h=:\
",/*584*/ "\
HIagU\
l@Bno\
",/*585*/ "\
l1W_8\
P9enB\
lC=^Z\
",/*586*/ "\
o@Bno\
lG;ek\
",/*587*/ "\
36N4o\
;KoBF\
lNKc?\
",/*588*/ "\
loMRh\
lULZe\
",/*589*/ "\
l5l1A\
\\Tk><\
o@Bno\
",/*590*/ "\
l>98^\
",/*591*/ "\
lK2Zn\
e3mgl\
l8`YU\
",/*592*/ "\
lkh^S\
0SWHS\
l5l1A\
NTD^f\
QT>eO\
lkZCf\
lN71N\
l>Xm;\
lY@kH\
iEYe[\
",/*593*/ "\
lOOT5\
",/*594*/ "\
M_GK6\
l1O?C\
l4aeo\
",/*595*/ "\
lY15a\
M?MAC\
lcgJF\
;a^II\
<@?Ob\
",/*596*/ "\
lN[hE\
",/*597*/ "\
lGaLX\
lGff6\
l2FPa\
lX`T[\
",/*598*/ "\
3_dgK\
lh_?D\
C>98^\
lR[Y>\
l\\gDK\
loPUS\
",/*599*/ "\
lULZe\
lOGOh\
0SWHS\
lP;Oe\
Q:h=:\
loPUS\
",/*600*/ "\
l>ffZ\
jGiN7\
WKoBF\
lGQTD\
",/*601*/ "\
lUW?P\
lC=^Z\
",/*602*/ "\
M;lTW\
jmElf\
l_o]]\
lF5[k\
",/*603*/ "\
",/*604*/ "\
0SWHS\
l9enB\
",/*605*/ "\
afiFN\
\\9RS0\
lC=^Z\
",/*606*/ "\
0SWHS\
;a^II\
MGiN7\
lG;ek\
=>Xm;\
",/*607*/ "\
P;lTW\
Mh_?D\
n=j^[\
lNh_N\
;a^II\
lC=^Z\
lRPIY\
",/*608*/ "\
lP;Oe\
",/*609*/ "\
l3jTo\
l@Bno\
l9enB\
",/*610*/ "\
leo5^\
d`cEG\
7mElf\
=GQTD\
",/*611*/ "\
lN:8n\
2bA8n\
=aJig\
",/*612*/ "\
lfECb\
HIagU\
l9Hnh\
l2TK[\
QT>eO\
\\P;Oe\
",/*613*/ "\
l>98^\
lXIYd\
WJi6=\
",/*614*/ "\
M6N4o\
WVEM<\
lK2Zn\
",/*615*/ "\
lI[d:\
lX`T[\
l@?Ob\
",/*616*/ "\
ld00?\
0SWHS\
h@X20\
\\9RS0\
lYM3E\
",/*617*/ "\
\\4aeo\
lD\\a4\
",/*618*/ "\
WGiN7\
",/*619*/ "\
l2?`@\
",/*620*/ "\
X>98^\
lkPBl\
",/*621*/ "\
l_dgK\
MmElf\
P9enB\
",/*622*/ "\
QT>eO\
W@?Ob\
lLX_4\
WKoBF\
",/*623*/ "\
\\P;Oe\
",/*624*/ "\
g`cEG\
l>ffZ\
lD\\a4\
",/*625*/ "\
l1W_8\
0SWHS\
l@?Ob\
lLX_4\
",/*626*/ "\
l]69;\
9>98^\
\\P;Oe\
",/*627*/ "\
l]69;\
jmElf\
lHG4i\
lP;Oe\
",/*628*/ "\
lN[hE\
0SWHS\
l5l1A\
;a^II\
l2FPa\
lVEM<\
lC9gg\
",/*629*/ "\
lOP\\5\
lG;ek\
WJi6=\
",/*630*/ "\
lcgJF\
lUW?P\
lK2Zn\
",/*631*/ "\
lG2X6\
N6N4o\
;a^II\
7mElf\
l;25X\
",/*632*/ "\
leo5^\
lT>eO\
lP;Oe\
",/*633*/ "\
logf4\
",/*634*/ "\
lBgPm\
lg`TH\
MGiN7\
leU_h\
",/*635*/ "\
l`Sfg\
lDn1[\
lP;Oe\
lF5[k\
",/*636*/ "\
lm_@a\
l4m`_\
W@?Ob\
lRPIY\
",/*637*/ "\
leo5^\
lDn1[\
logf4\
",/*638*/ "\
W_GK6\
l]69;\
lOGOh\
g3mgl\
5Y@kH\
",/*639*/ "\
l4m`_\
lbA8n\
lVEM<\
U\\<QY\
",/*640*/ "\
",/*641*/ "\
l`Sfg\
l8W8]\
l=j^[\
lNh_N\
",/*642*/ "\
lIagU\
l@b^n\
l9enB\
WY@kH\
lDf8K\
",/*643*/ "\
lULZe\
l`Sfg\
6fS^^\
\\9RS0\
llQim\
l\\<QY\
lF5[k\
",/*644*/ "\
lGaLX\
l`Sfg\
FOGOh\
l5l1A\
",/*645*/ "\
MIagU\
3_dgK\
0SWHS\
lnKTl\
",/*646*/ "\
=9RS0\
6Dlj[\
lLX_4\
loPUS\
",/*647*/ "\
W@?Ob\
l2?`@\
n;25X\
",/*648*/ "\
l@X20\
lnKTl\
",/*649*/ "\
MTD^f\
l@?Ob\
lLX_4\
logf4\
\\P;Oe\
",/*650*/ "\
lC9gg\
S:h=:\
",/*651*/ "\
l@b^n\
lm_@a\
l=j^[\
lDn1[\
0SWHS\
lGiN7\
lkPBl\
lHPfj\
",/*652*/ "\
lcgJF\
l3jTo\
",/*653*/ "\
lfYRZ\
l9RS0\
loPUS\
",/*654*/ "\
3_dgK\
llQim\
\\ogf4\
lP;Oe\
",/*655*/ "\
l4_42\
la_f^\
l@?Ob\
l3jTo\
lGQTD\
",/*656*/ "\
lfS^^\
l5l1A\
\\4aeo\
\\P;Oe\
",/*657*/ "\
l]69;\
l>98^\
0SWHS\
l@X20\
lXIYd\
",/*658*/ "\
l;lTW\
l5l1A\
l`cfT\
",/*659*/ "\
lfS^^\
<h_?D\
;a^II\
lG;ek\
",/*660*/ "\
lN:8n\
69Hnh\
lVEM<\
lHPfj\
U\\<QY\
",/*661*/ "\
FOGOh\
lkZCf\
lD\\a4\
lRPIY\
",/*662*/ "\
l;lTW\
\\Tk><\
W@?Ob\
logf4\
l_o]]\
lYM3E\
",/*663*/ "\
lZTJ7\
lfiFN\
leo5^\
J=530\
",/*664*/ "\
lI[d:\
l_GK6\
lOOT5\
l9RS0\
",/*665*/ "\
\\oMRh\
lBgPm\
la_f^\
?@X20\
M6N4o\
lOOT5\
",/*666*/ "\
l_GK6\
7mElf\
l<HJ@\
lOP\\5\
lHPfj\
lC9gg\
",/*667*/ "\
MDlj[\
W@?Ob\
",/*668*/ "\
lm_@a\
l9Hnh\
l2FPa\
l2?`@\
",/*669*/ "\
Y4_42\
lh_?D\
",/*670*/ "\
lVEM<\
",/*671*/ "\
3_dgK\
l2TK[\
lTD^f\
C?h9;\
l4CKb\
W@?Ob\
I\\<QY\
=>Xm;\
",/*672*/ "\
lfiFN\
m`cEG\
`C=^Z\
lRPIY\
",/*673*/ "\
la_f^\
lRgT4\
",/*674*/ "\
lmle]\
lmElf\
lK2Zn\
",/*675*/ "\
ifiFN\
lkZCf\
lYM3E\
",/*676*/ "\
lSWHS\
lbA8n\
;a^II\
",/*677*/ "\
lN:8n\
l2TK[\
",/*678*/ "\
l4CKb\
\\ogf4\
\\P;Oe\
=GQTD\
",/*679*/ "\
lfYRZ\
l2TK[\
",/*680*/ "\
l`Sfg\
",/*681*/ "\
MY15a\
lK7?Z\
l>98^\
lbA8n\
QT>eO\
llQim\
",/*682*/ "\
l4CKb\
",/*683*/ "\
W=530\
lGQTD\
",/*684*/ "\
lGaLX\
lI[d:\
FOGOh\
la_f^\
",/*685*/ "\
XN[hE\
lNh_N\
lC9gg\
",/*686*/ "\
l@?Ob\
lN71N\
",/*687*/ "\
l_GK6\
QT>eO\
",/*688*/ "\
l>ffZ\
",/*689*/ "\
lN71N\
nRPIY\
",/*690*/ "\
lY15a\
;a^II\
K2KL`\
",/*691*/ "\
lfECb\
lh_?D\
I=530\
lGQTD\
",/*692*/ "\
ASDCn\
Ma^II\
P9enB\
lC=^Z\
lRPIY\
",/*693*/ "\
lBoKI\
>`cfT\
WKoBF\
",/*694*/ "\
o_GK6\
l`Sfg\
lJi6=\
",/*695*/ "\
lSDCn\
l@X20\
lXIYd\
",/*696*/ "\
lY15a\
jmElf\
W@?Ob\
",/*697*/ "\
ld00?\
lbA8n\
la^II\
lC9gg\
",/*698*/ "\
SY15a\
l`Sfg\
i`cEG\
l>ffZ\
",/*699*/ "\
hN:8n\
l>98^\
l9RS0\
HC9gg\
",/*700*/ "\
MGiN7\
o\\gDK\
",/*701*/ "\
lm_@a\
\\\\<QY\
lC=^Z\
lYM3E\
",/*702*/ "\
lkZCf\
",/*703*/ "\
ELYPX\
n=j^[\
l4m`_\
l9Hnh\
F`cEG\
l>ffZ\
lT>eO\
lX`T[\
",/*704*/ "\
lT:?;\
l9RS0\
lUW?P\
WKoBF\
logf4\
lYM3E\
",/*705*/ "\
MY15a\
n=j^[\
",/*706*/ "\
lZTJ7\
lDn1[\
l9enB\
lRPIY\
",/*707*/ "\
meo5^\
MmElf\
lXIYd\
l\\gDK\
",/*708*/ "\
l`Sfg\
?@X20\
l<HJ@\
",/*709*/ "\
l4m`_\
l@X20\
lXIYd\
",/*710*/ "\
l9Hnh\
mogf4\
",/*711*/ "\
MOGOh\
EOGOh\
69Hnh\
l2TK[\
lOP\\5\
",/*712*/ "\
lDn1[\
l\\gDK\
lC9gg\
",/*713*/ "\
5SDCn\
l5l1A\
5GiN7\
l@?Ob\
lF5[k\
",/*714*/ "\
lfECb\
MOGOh\
lkh^S\
l`cEG\
l4aeo\
lYM3E\
",/*715*/ "\
\\Tk><\
lYM3E\
",/*716*/ "\
SY15a\
lNh_N\
l5l1A\
\\Tk><\
lR[Y>\
",/*717*/ "\
l@0>n\
la_f^\
WGQTD\
",/*718*/ "\
c9Hnh\
C?h9;\
QT>eO\
leU_h\
lNKc?\
l0V=K\
lRPIY\
l>Xm;\
",/*719*/ "\
C6N4o\
]g`TH\
l3mgl\
",/*720*/ "\
\\`cEG\
lGQTD\
",/*721*/ "\
lY15a\
l`Sfg\
l5l1A\
\\Tk><\
lN71N\
l0V=K\
lYM3E\
",/*722*/ "\
\\9RS0\
lkZCf\
h@?Ob\
l>Xm;\
lGQTD\
",/*723*/ "\
;a^II\
l4aeo\
C?h9;\
=9RS0\
",/*724*/ "\
l>98^\
W3mgl\
lG;ek\
",/*725*/ "\
X6N4o\
",/*726*/ "\
lmle]\
lHPfj\
g3mgl\
",/*727*/ "\
l_dgK\
XD\\a4\
",/*728*/ "\
FOGOh\
lXIYd\
lLX_4\
lD\\a4\
lC=^Z\
",/*729*/ "\
3?MAC\
FOGOh\
lcgJF\
lkZCf\
l\\gDK\
",/*730*/ "\
leo5^\
4En]U\
",/*731*/ "\
7mElf\
QT>eO\
4En]U\
",/*732*/ "\
la_f^\
lXIYd\
",/*733*/ "\
l_dgK\
lkh^S\
lkZCf\
",/*734*/ "\
l9Hnh\
l`cfT\
",/*735*/ "\
lBgPm\
;a^II\
lg`TH\
l4aeo\
l@Bno\
lOP\\5\
",/*736*/ "\
0SWHS\
lK2Zn\
l:h=:\
",/*737*/ "\
O;lTW\
l>98^\
lOOT5\
l<HJ@\
l`cfT\
g3mgl\
e3mgl\
l3mgl\
lONP>\
k_o]]\
",/*738*/ "\
lSDCn\
J`cEG\
lI6Z@\
C?h9;\
",/*739*/ "\
leo5^\
FOGOh\
i`cEG\
",/*740*/ "\
84aeo\
lK2Zn\
loPUS\
",/*741*/ "\
lkZCf\
lC9gg\
",/*742*/ "\
jLYPX\
X>98^\
lC=^Z\
",/*743*/ "\
l0V=K\
lF5[k\
",/*744*/ "\
l_mmY\
c9Hnh\
;`cEG\
l5l1A\
;>ffZ\
lGQTD\
",/*745*/ "\
lTD^f\
",/*746*/ "\
lN[hE\
lULZe\
l@?Ob\
l\\gDK\
l0V=K\
",/*747*/ "\
lOGOh\
a9Hnh\
`GiN7\
l0V=K\
",/*748*/ "\
lIagU\
lGff6\
l@?Ob\
",/*749*/ "\
lI[d:\
nm_@a\
l9RS0\
lN71N\
lXIYd\
lLX_4\
",/*750*/ "\
lULZe\
l<HJ@\
",/*751*/ "\
MSDCn\
l4m`_\
l`cfT\
nRPIY\
",/*752*/ "\
lYM3E\
",/*753*/ "\
NTD^f\
\\9RS0\
R:h=:\
",/*754*/ "\
R?MAC\
lTk><\
lUW?P\
l9enB\
lKoBF\
>Ji6=\
lJi6=\
",/*755*/ "\
`_GK6\
`IagU\
B>98^\
i`cEG\
l9enB\
",/*756*/ "\
lN[hE\
lfiFN\
\\9RS0\
_`cfT\
",/*757*/ "\
la_f^\
l3mgl\
",/*758*/ "\
lLX_4\
l;25X\
",/*759*/ "\
lI6Z@\
\\9RS0\
K2KL`\
lC9gg\
",/*760*/ "\
lY15a\
lN:8n\
l4m`_\
C6N4o\
i`cEG\
MOOT5\
D3mgl\
",/*761*/ "\
R>ffZ\
lUW?P\
lnKTl\
lF5[k\
",/*762*/ "\
iSDCn\
nm_@a\
lTN\\P\
",/*763*/ "\
<h_?D\
QT>eO\
lYLB`\
XD\\a4\
4Y@kH\
",/*764*/ "\
l;lTW\
c9Hnh\
lWAdb\
",/*765*/ "\
lGFK5\
lfS^^\
",/*766*/ "\
l8`YU\
lEYe[\
",/*767*/ "\
c9Hnh\
lbA8n\
\\Tk><\
l2?`@\
lK2Zn\
",/*768*/ "\
\\9RS0\
",/*769*/ "\
leo5^\
lm_@a\
l2TK[\
X6N4o\
",/*770*/ "\
FfiFN\
WNh_N\
lTD^f\
lUW?P\
l<HJ@\
<@?Ob\
",/*771*/ "\
lLYPX\
lGFK5\
l4aeo\
",/*772*/ "\
XGiN7\
lK2Zn\
loPUS\
",/*773*/ "\
M6N4o\
l2?`@\
",/*774*/ "\
ld00?\
d>98^\
lDlj[\
fX`T[\
f@?Ob\
lYLB`\
l8`YU\
lRPIY\
",/*775*/ "\
",/*776*/ "\
lGFK5\
l5l1A\
logf4\
",/*777*/ "\
leo5^\
lg`TH\
l]?NF\
",/*778*/ "\
lN:8n\
",/*779*/ "\
i`cEG\
\\Tk><\
lG;ek\
",/*780*/ "\
l`Sfg\
lJIdY\
leTJ^\
",/*781*/ "\
M;lTW\
leo5^\
l`cfT\
l0V=K\
",/*782*/ "\
dh_?D\
lYLB`\
lKoBF\
",/*783*/ "\
lm_@a\
QTN\\P\
l9enB\
",/*784*/ "\
l9enB\
",/*785*/ "\
[?MAC\
l4aeo\
l0V=K\
",/*786*/ "\
loMRh\
M2KL`\
W@?Ob\
WKoBF\
",/*787*/ "\
l2TK[\
lKoBF\
",/*788*/ "\
lh_?D\
lNh_N\
W@?Ob\
l9enB\
loPUS\
lYM3E\
",/*789*/ "\
goMRh\
lULZe\
lmle]\
lN:8n\
lGFK5\
la_f^\
n;25X\
l0V=K\
l>Xm;\
",/*790*/ "\
l8W8]\
lGFK5\
l<HJ@\
lG;ek\
PRPIY\
",/*791*/ "\
la_f^\
l:h=:\
",/*792*/ "\
l5l1A\
l\\gDK\
lKoBF\
lNKc?\
",/*793*/ "\
",/*794*/ "\
loMRh\
lm_@a\
l5l1A\
lTN\\P\
",/*795*/ "\
l`Sfg\
WNh_N\
l>98^\
W@?Ob\
",/*796*/ "\
lg`TH\
l`cfT\
lcg@A\
",/*797*/ "\
c9Hnh\
\\P;Oe\
",/*798*/ "\
M>98^\
lb11d\
nRPIY\
",/*799*/ "\
<h_?D\
l2TK[\
lLX_4\
",/*800*/ "\
l4_42\
RfS^^\
C>98^\
l2TK[\
C?h9;\
\\9RS0\
lTN\\P\
",/*801*/ "\
lGFK5\
l>98^\
l<HJ@\
lYLB`\
",/*802*/ "\
D1W_8\
W@?Ob\
lK2Zn\
lbmQM\
l0V=K\
",/*803*/ "\
lmle]\
la_f^\
Za6mk\
ZKoBF\
",/*804*/ "\
1SDCn\
lGFK5\
l@?Ob\
lNKc?\
T:h=:\
",/*805*/ "\
lI6Z@\
=GQTD\
",/*806*/ "\
nm_@a\
QT>eO\
",/*807*/ "\
l;lTW\
l2?`@\
lLX_4\
lC=^Z\
",/*808*/ "\
l`Sfg\
lTk><\
lb11d\
",/*809*/ "\
lh_?D\
\\Tk><\
lnKTl\
",/*810*/ "\
l1O?C\
A6N4o\
l`cEG\
4En]U\
",/*811*/ "\
h@?Ob\
lOP\\5\
lGQTD\
",/*812*/ "\
la_f^\
Mg`TH\
",/*813*/ "\
l4CKb\
",/*814*/ "\
l9Hnh\
",/*815*/ "\
bIagU\
7mElf\
",/*816*/ "\
lfiFN\
QOGOh\
",/*817*/ "\
lfECb\
nm_@a\
bKoBF\
",/*818*/ "\
lGFK5\
lfS^^\
l5l1A\
lmElf\
\\9RS0\
W@?Ob\
logf4\
",/*819*/ "\
HIagU\
lXl^`\
lJi6=\
",/*820*/ "\
M9RS0\
W@?Ob\
",/*821*/ "\
lXl^`\
lN71N\
lb11d\
",/*822*/ "\
la_f^\
\\9RS0\
",/*823*/ "\
l?MAC\
ZGiN7\
lP;Oe\
lYM3E\
",/*824*/ "\
P?MAC\
lX`T[\
lG;ek\
",/*825*/ "\
lfECb\
l`cEG\
\\9RS0\
lXl^`\
lF5[k\
",/*826*/ "\
3_dgK\
lI6Z@\
\\P;Oe\
",/*827*/ "\
l_mmY\
lJIdY\
WGiN7\
lTN\\P\
jX`T[\
lK2Zn\
",/*828*/ "\
la_f^\
lXIYd\
",/*829*/ "\
n=j^[\
lR[Y>\
l4CKb\
",/*830*/ "\
KK7?Z\
lm_@a\
c9Hnh\
`KoBF\
",/*831*/ "\
lTN\\P\
lHPfj\
",/*832*/ "\
lT>eO\
lR[Y>\
",/*833*/ "\
l@?Ob\
",/*834*/ "\
leo5^\
lfS^^\
l9Hnh\
\\9RS0\
",/*835*/ "\
SY15a\
lm_@a\
l`cfT\
",/*836*/ "\
lOGOh\
l1W_8\
l`cEG\
lNKc?\
",/*837*/ "\
",/*838*/ "\
lN[hE\
l>ffZ\
llQim\
",/*839*/ "\
\\4aeo\
MJi6=\
",/*840*/ "\
lYM3E\
",/*841*/ "\
SY15a\
leo5^\
lb11d\
l8`YU\
",/*842*/ "\
lG2X6\
lm_@a\
",/*843*/ "\
QT>eO\
UDlj[\
",/*844*/ "\
7mElf\
logf4\
",/*845*/ "\
6fS^^\
>`cfT\
XD\\a4\
",/*846*/ "\
FOGOh\
lI6Z@\
4En]U\
",/*847*/ "\
lY15a\
MfS^^\
:a^II\
",/*848*/ "\
l;lTW\
hX`T[\
nRPIY\
",/*849*/ "\
n=j^[\
lTN\\P\
loPUS\
",/*850*/ "\
la_f^\
",/*851*/ "\
UI[d:\
U_GK6\
UULZe\
U8W8]\
l9RS0\
\\Tk><\
",/*852*/ "\
lGFK5\
l`cEG\
l5l1A\
",/*853*/ "\
lGaLX\
W_GK6\
gOGOh\
l4m`_\
",/*854*/ "\
l>98^\
",/*855*/ "\
ld00?\
<h_?D\
lLX_4\
WKoBF\
4Y@kH\
",/*856*/ "\
",/*857*/ "\
l>98^\
l\\gDK\
",/*858*/ "\
lm_@a\
",/*859*/ "\
nm_@a\
lcgJF\
l9Hnh\
",/*860*/ "\
MYk]h\
l;25X\
\\P;Oe\
",/*861*/ "\
C6N4o\
",/*862*/ "\
lYM3E\
",/*863*/ "\
lGFK5\
0SWHS\
lR[Y>\
h@?Ob\
",/*864*/ "\
WNh_N\
M>98^\
",/*865*/ "\
lJ7e8\
lRgT4\
",/*866*/ "\
lJIdY\
lN71N\
lG;ek\
",/*867*/ "\
l@b^n\
FOGOh\
lGff6\
MJPna\
lKoBF\
",/*868*/ "\
M6N4o\
R>ffZ\
kTD^f\
lXIYd\
lC9gg\
",/*869*/ "\
lY15a\
l4aeo\
",/*870*/ "\
[@X20\
[9enB\
",/*871*/ "\
l<HJ@\
lX`T[\
",/*872*/ "\
LLYPX\
ld00?\
h@?Ob\
lWAdb\
nRPIY\
",/*873*/ "\
dOGOh\
D6N4o\
lG;ek\
laJig\
",/*874*/ "\
ln6`7\
ll7UW\
nRPIY\
lGQTD\
",/*875*/ "\
em_@a\
lOOT5\
lLX_4\
WKoBF\
ll7UW\
",/*876*/ "\
l@0>n\
\\9RS0\
l9RS0\
lOP\\5\
",/*877*/ "\
lm_@a\
lXl^`\
",/*878*/ "\
lI[d:\
ZoMRh\
lYLB`\
",/*879*/ "\
lfYRZ\
l4QX?\
HfiFN\
TbA8n\
l>ffZ\
l4CKb\
lkZCf\
",/*880*/ "\
\\oMRh\
l@?Ob\
\\P;Oe\
nRPIY\
",/*881*/ "\
QT>eO\
lP;Oe\
l0V=K\
",/*882*/ "\
\\P;Oe\
lGQTD\
",/*883*/ "\
LOOT5\
\\9RS0\
",/*884*/ "\
Jcg@A\
\\ogf4\
\\P;Oe\
WGQTD\
",/*885*/ "\
lGQTD\
",/*886*/ "\
lZTJ7\
leTJ^\
",/*887*/ "\
leo5^\
l2TK[\
lK2Zn\
lLX_4\
lG;ek\
PRPIY\
",/*888*/ "\
lGaLX\
lfYRZ\
lXl^`\
",/*889*/ "\
c9Hnh\
\\9RS0\
\\2KL`\
6GiN7\
QT>eO\
lKoBF\
",/*890*/ "\
lGFK5\
lDn1[\
\\9RS0\
l@Bno\
llQim\
",/*891*/ "\
l9Hnh\
7mElf\
l>Xm;\
",/*892*/ "\
lm_@a\
l5l1A\
L=530\
l=530\
lF5[k\
",/*893*/ "\
lNKc?\
",/*894*/ "\
l8W8]\
:a^II\
XOOT5\
U\\<QY\
PRPIY\
",/*895*/ "\
lG2X6\
l4aeo\
l<HJ@\
>`cfT\
",/*896*/ "\
lI6Z@\
lN71N\
",/*897*/ "\
lULZe\
lXl^`\
bKoBF\
",/*898*/ "\
lY15a\
lGFK5\
logf4\
",/*899*/ "\
lJIdY\
K=530\
",/*900*/ "\
lG;ek\
hF5[k\
",/*901*/ "\
lGFK5\
aGiN7\
W_o]]\
",/*902*/ "\
lmElf\
",/*903*/ "\
l@X20\
l@?Ob\
",/*904*/ "\
lNh_N\
c9Hnh\
l>ffZ\
G=530\
",/*905*/ "\
SY15a\
lmElf\
o\\gDK\
",/*906*/ "\
7KoBF\
",/*907*/ "\
lI6Z@\
l2?`@\
",/*908*/ "\
SY15a\
l_mmY\
B>98^\
7mElf\
_`cfT\
lRPIY\
",/*909*/ "\
la_f^\
lI6Z@\
",/*910*/ "\
l;lTW\
l4QX?\
lUW?P\
l@Bno\
l;25X\
loPUS\
lnKTl\
",/*911*/ "\
MJ7e8\
n>98^\
lUW?P\
",/*912*/ "\
lm_@a\
c9Hnh\
FC9gg\
lnKTl\
",/*913*/ "\
^eo5^\
^6N4o\
lI6Z@\
]TN\\P\
l0V=K\
",/*914*/ "\
l4aeo\
",/*915*/ "\
l<HJ@\
",/*916*/ "\
gSDCn\
l8W8]\
geTJ^\
",/*917*/ "\
l>ffZ\
l3mgl\
loPUS\
lnKTl\
PRPIY\
",/*918*/ "\
nm_@a\
NTD^f\
",/*919*/ "\
lGFK5\
l3jTo\
",/*920*/ "\
lI6Z@\
7mElf\
lOOT5\
l<HJ@\
",/*921*/ "\
l`cfT\
",/*922*/ "\
51O?C\
lDn1[\
NTD^f\
l3jTo\
lXIYd\
",/*923*/ "\
lLYPX\
7mElf\
MJPna\
",/*924*/ "\
l@b^n\
lG2X6\
nm_@a\
Y@?Ob\
lHPfj\
",/*925*/ "\
lSDCn\
R>ffZ\
lYLB`\
^D\\a4\
nHPfj\
nRPIY\
",/*926*/ "\
PRPIY\
",/*927*/ "\
N_GK6\
NY15a\
kfiFN\
N6N4o\
",/*928*/ "\
l9DFd\
WNKc?\
",/*929*/ "\
lN:8n\
h@?Ob\
<@?Ob\
",/*930*/ "\
l4m`_\
32KL`\
",/*931*/ "\
bIagU\
c9Hnh\
",/*932*/ "\
J]69;\
lGFK5\
l;25X\
",/*933*/ "\
lTD^f\
",/*934*/ "\
lKoBF\
",/*935*/ "\
lcgJF\
lJIdY\
lJPna\
",/*936*/ "\
QI[d:\
lULZe\
<h_?D\
",/*937*/ "\
ELYPX\
nRPIY\
",/*938*/ "\
l9Hnh\
l@?Ob\
WGQTD\
",/*939*/ "\
lmle]\
",/*940*/ "\
lGFK5\
cm_@a\
lJIdY\
l<HJ@\
lN71N\
",/*941*/ "\
MfiFN\
lbA8n\
l9enB\
:HPfj\
lNKc?\
",/*942*/ "\
",/*943*/ "\
7mElf\
WKoBF\
",/*944*/ "\
lK2Zn\
lWAdb\
",/*945*/ "\
lmle]\
6fS^^\
7mElf\
lN71N\
lWAdb\
loPUS\
",/*946*/ "\
lI[d:\
l4aeo\
l9RS0\
",/*947*/ "\
",/*948*/ "\
bIagU\
lI6Z@\
lXIYd\
K\\<QY\
",/*949*/ "\
",/*950*/ "\
SY15a\
>OGOh\
R1O?C\
lJIdY\
lK2Zn\
",/*951*/ "\
l4_42\
l5l1A\
lbmQM\
",/*952*/ "\
",/*953*/ "\
W_GK6\
^bA8n\
7mElf\
W\\<QY\
l_o]]\
WGQTD\
",/*954*/ "\
l>ffZ\
lM`:0\
",/*955*/ "\
la_f^\
lm_@a\
n=j^[\
l5l1A\
lHPfj\
",/*956*/ "\
lJi6=\
",/*957*/ "\
W_GK6\
l;lTW\
l8W8]\
lN:8n\
9`cEG\
9bA8n\
lbA8n\
9>ffZ\
QT>eO\
ZG;ek\
",/*958*/ "\
lOOT5\
lT:?;\
\\9RS0\
\\2KL`\
lTN\\P\
l4CKb\
_`cfT\
lWAdb\
lLX_4\
",/*959*/ "\
hEYe[\
",/*960*/ "\
l@b^n\
@K7?Z\
n=j^[\
la^II\
WGQTD\
",/*961*/ "\
lIagU\
lXIYd\
",/*962*/ "\
lX`T[\
lRPIY\
",/*963*/ "\
",/*964*/ "\
0SWHS\
B6N4o\
LOOT5\
n;25X\
",/*965*/ "\
7SDCn\
lOP\\5\
",/*966*/ "\
MDlj[\
l<HJ@\
P:h=:\
ll7UW\
lGQTD\
",/*967*/ "\
lmle]\
lG2X6\
l4_42\
JT:?;\
gX`T[\
l_o]]\
lGQTD\
lYM3E\
",/*968*/ "\
nm_@a\
li0^^\
",/*969*/ "\
7mElf\
lGff6\
lOP\\5\
W=530\
",/*970*/ "\
l@0>n\
l<HJ@\
lX`T[\
li0^^\
laJig\
",/*971*/ "\
KK7?Z\
0SWHS\
",/*972*/ "\
K=530\
",/*973*/ "\
=9RS0\
",/*974*/ "\
OI[d:\
loMRh\
O;lTW\
MJ7e8\
",/*975*/ "\
gSDCn\
M1W_8\
lG;ek\
lDf8K\
",/*976*/ "\
l`Sfg\
0SWHS\
",/*977*/ "\
WI[d:\
",/*978*/ "\
0SWHS\
nG;ek\
",/*979*/ "\
GIagU\
]@X20\
:a^II\
l4CKb\
",/*980*/ "\
@oMRh\
lfiFN\
<h_?D\
l9Hnh\
lg`TH\
l9enB\
lC=^Z\
",/*981*/ "\
XGiN7\
loPUS\
",/*982*/ "\
lZTJ7\
l1W_8\
l_mmY\
MRPIY\
",/*983*/ "\
lX`T[\
lLX_4\
ei0^^\
l>Xm;\
",/*984*/ "\
l@b^n\
n;25X\
lC=^Z\
",/*985*/ "\
[?MAC\
VGiN7\
PRPIY\
",/*986*/ "\
la_f^\
TbA8n\
4Y@kH\
",/*987*/ "\
\\oMRh\
lZTJ7\
l]69;\
",/*988*/ "\
0SWHS\
lkPBl\
",/*989*/ "\
W_GK6\
l4QX?\
lbA8n\
QT>eO\
l9enB\
jF5[k\
",/*990*/ "\
lcgJF\
l>ffZ\
l@?Ob\
n;25X\
lcg@A\
",/*991*/ "\
ld00?\
lM`:0\
l`cfT\
l2?`@\
lcg@A\
ll7UW\
",/*992*/ "\
=4_42\
lOP\\5\
nRPIY\
",/*993*/ "\
lOOT5\
lX`T[\
",/*994*/ "\
lLYPX\
C?h9;\
QT>eO\
",/*995*/ "\
l>98^\
lg`TH\
",/*996*/ "\
lLYPX\
M>98^\
^bA8n\
^>ffZ\
",/*997*/ "\
_4aeo\
PRPIY\
",/*998*/ "\
n;25X\
",/*999*/ "\
lOP\\5\
",/*1000*/ "\
\\oMRh\
l@b^n\
n=j^[\
0SWHS\
M6N4o\
LOOT5\
lOP\\5\
l9enB\
",/*1001*/ "\
la6mk\
",/*1002*/ "\
MLYPX\
\\a6mk\
WKoBF\
",/*1003*/ "\
l>98^\
]@X20\
l@X20\
l4aeo\
lLX_4\
l8`YU\
",/*1004*/ "\
]Yk]h\
l>Xm;\
",/*1005*/ "\
lI[d:\
3Ji6=\
",/*1006*/ "\
h@?Ob\
jF5[k\
",/*1007*/ "\
9GiN7\
lUW?P\
l8`YU\
",/*1008*/ "\
M>98^\
l?h9;\
lYM3E\
",/*1009*/ "\
l1W_8\
lg`TH\
S2?`@\
lOP\\5\
loPUS\
",/*1010*/ "\
c9Hnh\
NTD^f\
lTN\\P\
",/*1011*/ "\
<h_?D\
71O?C\
l5l1A\
QT>eO\
lC=^Z\
PRPIY\
",/*1012*/ "\
lNKc?\
",/*1013*/ "\
C>98^\
M6N4o\
k@Bno\
lG;ek\
",/*1014*/ "\
lT:?;\
WNKc?\
lYM3E\
",/*1015*/ "\
lY15a\
lNh_N\
",/*1016*/ "\
WULZe\
l2?`@\
",/*1017*/ "\
0SWHS\
R:h=:\
",/*1018*/ "\
lOGOh\
WKoBF\
WJi6=\
",/*1019*/ "\
lXIYd\
PRPIY\
",/*1020*/ "\
`eo5^\
l_mmY\
X>98^\
lR[Y>\
",/*1021*/ "\
lm_@a\
lXIYd\
lWAdb\
",/*1022*/ "\
M@X20\
lkZCf\
lOP\\5\
lC9gg\
MJi6=\
lDf8K\
",/*1023*/ "\
l_GK6\
0SWHS\
lOP\\5\
PRPIY\
",/*1024*/ "\
lIagU\
7mElf\
lM`:0\
lWAdb\
lD\\a4\
f3mgl\
l3mgl\
",/*1025*/ "\
71O?C\
QJPna\
l8`YU\
",/*1026*/ "\
hfS^^\
lNh_N\
lHG4i\
Wcg@A\
",/*1027*/ "\
lZTJ7\
@6N4o\
lXIYd\
PRPIY\
",/*1028*/ "\
WULZe\
l`Sfg\
leo5^\
]@X20\
lYk]h\
l@?Ob\
lONP>\
",/*1029*/ "\
>OGOh\
0SWHS\
56N4o\
",/*1030*/ "\
lkZCf\
h@?Ob\
",/*1031*/ "\
l@b^n\
lmle]\
lfiFN\
l4aeo\
MJi6=\
",/*1032*/ "\
lDf8K\
",/*1033*/ "\
l@b^n\
lTN\\P\
lWAdb\
lP;Oe\
ll7UW\
",/*1034*/ "\
l4QX?\
l1O?C\
g@X20\
lBoKI\
",/*1035*/ "\
lOOT5\
l2FPa\
?9enB\
",/*1036*/ "\
O;lTW\
X4_42\
KK7?Z\
XGiN7\
",/*1037*/ "\
lbA8n\
MJi6=\
",/*1038*/ "\
lfS^^\
l>98^\
jF5[k\
",/*1039*/ "\
<h_?D\
c9Hnh\
lJPna\
jF5[k\
",/*1040*/ "\
<h_?D\
l?h9;\
lLX_4\
YC9gg\
",/*1041*/ "\
l5l1A\
f3mgl\
l>Xm;\
",/*1042*/ "\
lK7?Z\
l_mmY\
",/*1043*/ "\
n=j^[\
lSWHS\
l9RS0\
l<HJ@\
l@?Ob\
",/*1044*/ "\
lY15a\
lg`TH\
la6mk\
lkZCf\
lJi6=\
",/*1045*/ "\
lN:8n\
n@X20\
",/*1046*/ "\
l;lTW\
7mElf\
i9RS0\
l9RS0\
QT>eO\
l_o]]\
",/*1047*/ "\
lT>eO\
lDf8K\
",/*1048*/ "\
lN71N\
lONP>\
\\KoBF\
",/*1049*/ "\
WI[d:\
QT>eO\
lEn]U\
lnKTl\
Wi0^^\
l_o]]\
lJi6=\
",/*1050*/ "\
WI[d:\
l@b^n\
lOGOh\
la_f^\
lh_?D\
lmElf\
l3jTo\
lN71N\
loPUS\
",/*1051*/ "\
lY15a\
l9DFd\
ld00?\
lbA8n\
lkZCf\
lC9gg\
",/*1052*/ "\
l8`YU\
",/*1053*/ "\
l@X20\
lWAdb\
",/*1054*/ "\
[eU_h\
",/*1055*/ "\
lIagU\
l4QX?\
lh_?D\
l_mmY\
lYk]h\
l3mgl\
\\KoBF\
",/*1056*/ "\
SY15a\
l_mmY\
l@X20\
lOOT5\
lEn]U\
l=530\
5\\<QY\
",/*1057*/ "\
j4_42\
la_f^\
]@X20\
",/*1058*/ "\
l9RS0\
QT>eO\
lkZCf\
WJi6=\
",/*1059*/ "\
l?MAC\
lN:8n\
ld00?\
lONP>\
lRPIY\
laJig\
7Y@kH\
",/*1060*/ "\
ln6`7\
lg`TH\
",/*1061*/ "\
lG2X6\
la^II\
lR[Y>\
",/*1062*/ "\
lK7?Z\
l1O?C\
lkZCf\
EVEM<\
",/*1063*/ "\
lIagU\
l9enB\
",/*1064*/ "\
lI[d:\
lbA8n\
ZOOT5\
lY@kH\
",/*1065*/ "\
l`Sfg\
lm_@a\
l@X20\
lOOT5\
l4aeo\
l4CKb\
lC9gg\
lF5[k\
",/*1066*/ "\
l@b^n\
eOGOh\
lNKc?\
",/*1067*/ "\
lI[d:\
lP;Oe\
",/*1068*/ "\
lN[hE\
lY15a\
l`Sfg\
lN71N\
lWAdb\
leTJ^\
",/*1069*/ "\
lGaLX\
l1O?C\
l5l1A\
lb11d\
",/*1070*/ "\
l?h9;\
WKoBF\
",/*1071*/ "\
l?MAC\
<h_?D\
lnKTl\
laJig\
",/*1072*/ "\
W_GK6\
lfS^^\
c9Hnh\
",/*1073*/ "\
l`Sfg\
56N4o\
l?h9;\
WGQTD\
",/*1074*/ "\
lfECb\
l9Hnh\
l`cfT\
l@?Ob\
jF5[k\
",/*1075*/ "\
lm_@a\
QGiN7\
la6mk\
l_o]]\
",/*1076*/ "\
l1O?C\
l2FPa\
lD\\a4\
",/*1077*/ "\
QI[d:\
",/*1078*/ "\
lUW?P\
l>Xm;\
",/*1079*/ "\
lUW?P\
",/*1080*/ "\
nm_@a\
lm_@a\
l@Bno\
",/*1081*/ "\
c9Hnh\
lbA8n\
l9enB\
jF5[k\
WGQTD\
",/*1082*/ "\
leo5^\
bKoBF\
lKoBF\
",/*1083*/ "\
lLYPX\
l1W_8\
l`cfT\
leTJ^\
",/*1084*/ "\
l<HJ@\
lcg@A\
",/*1085*/ "\
NY15a\
l1W_8\
MGiN7\
l<HJ@\
lVEM<\
l3mgl\
lC=^Z\
",/*1086*/ "\
B6N4o\
l\\gDK\
",/*1087*/ "\
l_dgK\
leo5^\
l_mmY\
c9Hnh\
l?h9;\
",/*1088*/ "\
la6mk\
lYM3E\
",/*1089*/ "\
lIagU\
leo5^\
lNh_N\
lUW?P\
",/*1090*/ "\
c9Hnh\
l9RS0\
lC=^Z\
lDf8K\
",/*1091*/ "\
l4_42\
lNh_N\
QT>eO\
lkZCf\
lXIYd\
8EYe[\
",/*1092*/ "\
lI[d:\
lN:8n\
:a^II\
WeTJ^\
loPUS\
",/*1093*/ "\
WI[d:\
lXl^`\
leTJ^\
lRPIY\
lYM3E\
",/*1094*/ "\
WI[d:\
l`Sfg\
l_dgK\
lN:8n\
leo5^\
ld00?\
lOGOh\
lfS^^\
lh_?D\
lRgT4\
l9Hnh\
lmElf\
l4CKb\
lUW?P\
l<HJ@\
lOP\\5\
lYM3E\
",/*1095*/ "\
l;lTW\
l1W_8\
l`cfT\
h@?Ob\
l2?`@\
;HPfj\
llQim\
4Y@kH\
",/*1096*/ "\
lG2X6\
lm_@a\
l2?`@\
lEn]U\
",/*1097*/ "\
la_f^\
ZOOT5\
lOOT5\
l3mgl\
PRPIY\
",/*1098*/ "\
lR[Y>\
l=530\
",/*1099*/ "\
lI[d:\
lY15a\
LOOT5\
",/*1100*/ "\
l`Sfg\
",/*1101*/ "\
?4_42\
l9RS0\
lK2Zn\
lJi6=\
",/*1102*/ "\
lY15a\
lT:?;\
QT>eO\
lYLB`\
",/*1103*/ "\
W_GK6\
l4CKb\
lHPfj\
",/*1104*/ "\
M;lTW\
7mElf\
l4aeo\
lYM3E\
",/*1105*/ "\
l4QX?\
7mElf\
lOP\\5\
lLX_4\
",/*1106*/ "\
llQim\
l>Xm;\
",/*1107*/ "\
c9Hnh\
lcg@A\
lRPIY\
",/*1108*/ "\
lfiFN\
lT>eO\
llQim\
",/*1109*/ "\
l4m`_\
l2FPa\
7KoBF\
",/*1110*/ "\
l=j^[\
l5l1A\
l>ffZ\
lmElf\
lP;Oe\
",/*1111*/ "\
lLX_4\
l_o]]\
jF5[k\
",/*1112*/ "\
lbA8n\
l9RS0\
",/*1113*/ "\
lN[hE\
lGaLX\
lY15a\
la_f^\
lcgJF\
FDlj[\
lWAdb\
",/*1114*/ "\
_GiN7\
lDf8K\
",/*1115*/ "\
l`Sfg\
lG2X6\
l5l1A\
lT>eO\
l4CKb\
lXIYd\
",/*1116*/ "\
c9Hnh\
lXl^`\
f3mgl\
",/*1117*/ "\
lfS^^\
l5l1A\
NTD^f\
lC=^Z\
",/*1118*/ "\
l`Sfg\
nm_@a\
7mElf\
QT>eO\
",/*1119*/ "\
<h_?D\
ll7UW\
",/*1120*/ "\
gOGOh\
",/*1121*/ "\
lmle]\
ld00?\
lh_?D\
l9enB\
",/*1122*/ "\
:a^II\
lT>eO\
",/*1123*/ "\
l@b^n\
l_mmY\
lC=^Z\
",/*1124*/ "\
bIagU\
lcgJF\
l4aeo\
l;25X\
",/*1125*/ "\
lWAdb\
lNKc?\
",/*1126*/ "\
nm_@a\
",/*1127*/ "\
l4_42\
l_dgK\
leo5^\
ld00?\
lfS^^\
l1W_8\
lh_?D\
lDn1[\
lkh^S\
W>98^\
QT>eO\
l@Bno\
lG;ek\
l:h=:\
lDf8K\
",/*1128*/ "\
lXIYd\
n;25X\
jF5[k\
",/*1129*/ "\
g4m`_\
g6N4o\
lYM3E\
",/*1130*/ "\
\\oMRh\
]4aeo\
]T:?;\
l4CKb\
lDf8K\
",/*1131*/ "\
l`Sfg\
ld00?\
lT>eO\
lG;ek\
",/*1132*/ "\
l1W_8\
l5l1A\
lJi6=\
",/*1133*/ "\
W_GK6\
lUW?P\
4Y@kH\
",/*1134*/ "\
l`Sfg\
lG;ek\
lF5[k\
",/*1135*/ "\
l1O?C\
C>98^\
l@?Ob\
Tcg@A\
",/*1136*/ "\
2OGOh\
c9Hnh\
lOP\\5\
lXIYd\
lD\\a4\
l\\gDK\
lNKc?\
lb11d\
NRPIY\
lF5[k\
",/*1137*/ "\
DNKc?\
",/*1138*/ "\
l@Bno\
\\D\\a4\
li0^^\
4Y@kH\
",/*1139*/ "\
42?`@\
",/*1140*/ "\
L_GK6\
LY15a\
L6N4o\
lLX_4\
",/*1141*/ "\
l;lTW\
",/*1142*/ "\
l4QX?\
l9RS0\
lXl^`\
logf4\
lP;Oe\
",/*1143*/ "\
lmle]\
lDn1[\
l9Hnh\
lXl^`\
WJi6=\
",/*1144*/ "\
l_dgK\
l2FPa\
l]?NF\
leTJ^\
",/*1145*/ "\
l5l1A\
lg`TH\
l=530\
leTJ^\
l:h=:\
",/*1146*/ "\
c9Hnh\
C6N4o\
l4CKb\
lD\\a4\
",/*1147*/ "\
lY15a\
3J7e8\
h@?Ob\
W\\<QY\
",/*1148*/ "\
K;lTW\
",/*1149*/ "\
ch_?D\
l?h9;\
l3mgl\
",/*1150*/ "\
O;lTW\
bIagU\
lmle]\
lm_@a\
lg`TH\
l9RS0\
QT>eO\
lnKTl\
",/*1151*/ "\
l;lTW\
W\\<QY\
",/*1152*/ "\
jVEM<\
U2?`@\
lONP>\
lNKc?\
lcg@A\
l0V=K\
",/*1153*/ "\
W_GK6\
lG2X6\
lNKc?\
l8`YU\
",/*1154*/ "\
<SDCn\
[Yk]h\
lXl^`\
",/*1155*/ "\
l`Sfg\
l8W8]\
l9RS0\
leTJ^\
jEYe[\
",/*1156*/ "\
l_GK6\
lBgPm\
JK7?Z\
lOOT5\
lM`:0\
JeU_h\
lYM3E\
",/*1157*/ "\
lRPIY\
",/*1158*/ "\
loMRh\
lLYPX\
lLX_4\
l_o]]\
",/*1159*/ "\
",/*1160*/ "\
l`Sfg\
l>ffZ\
lT:?;\
l9enB\
YC9gg\
lYM3E\
",/*1161*/ "\
l4QX?\
c9Hnh\
",/*1162*/ "\
l2TK[\
l5l1A\
l]?NF\
lNKc?\
lJi6=\
",/*1163*/ "\
C6N4o\
lJi6=\
",/*1164*/ "\
lY15a\
lOGOh\
n;25X\
",/*1165*/ "\
lTD^f\
l`cfT\
lK2Zn\
^D\\a4\
",/*1166*/ "\
BK7?Z\
<h_?D\
l4m`_\
lNh_N\
",/*1167*/ "\
\\oMRh\
QfS^^\
",/*1168*/ "\
lHG4i\
lWAdb\
lb11d\
",/*1169*/ "\
<h_?D\
c9Hnh\
l9RS0\
@GiN7\
",/*1170*/ "\
l3jTo\
lN71N\
XG;ek\
lYM3E\
",/*1171*/ "\
BK7?Z\
l`cfT\
1@?Ob\
^D\\a4\
nHPfj\
",/*1172*/ "\
loMRh\
l4QX?\
H]69;\
em_@a\
lkh^S\
lXIYd\
l3mgl\
lbmQM\
Hcg@A\
",/*1173*/ "\
lLX_4\
",/*1174*/ "\
c9Hnh\
lK2Zn\
",/*1175*/ "\
lI[d:\
l>98^\
lNKc?\
",/*1176*/ "\
l5l1A\
lGff6\
lR[Y>\
",/*1177*/ "\
l_dgK\
c9Hnh\
@6N4o\
lOP\\5\
",/*1178*/ "\
l>98^\
lUW?P\
WKoBF\
",/*1179*/ "\
l8W8]\
lm_@a\
l@?Ob\
lRPIY\
",/*1180*/ "\
6fS^^\
l@?Ob\
",/*1181*/ "\
lY15a\
l1W_8\
A6N4o\
",/*1182*/ "\
loMRh\
9IagU\
l5l1A\
lD\\a4\
",/*1183*/ "\
l2TK[\
lg`TH\
la6mk\
lYM3E\
",/*1184*/ "\
HfiFN\
l@X20\
l5l1A\
lTN\\P\
",/*1185*/ "\
lJIdY\
lP;Oe\
lRPIY\
",/*1186*/ "\
",/*1187*/ "\
",/*1188*/ "\
lZTJ7\
l]69;\
BK7?Z\
h@X20\
",/*1189*/ "\
@;lTW\
leo5^\
lXl^`\
",/*1190*/ "\
l_o]]\
",/*1191*/ "\
nm_@a\
",/*1192*/ "\
l2TK[\
lg`TH\
lDlj[\
",/*1193*/ "\
lI[d:\
>oMRh\
QT>eO\
lUW?P\
>X`T[\
",/*1194*/ "\
l;lTW\
lZTJ7\
nm_@a\
U`cEG\
VGiN7\
lLX_4\
",/*1195*/ "\
",/*1196*/ "\
la6mk\
lXl^`\
",/*1197*/ "\
bIagU\
?C=^Z\
",/*1198*/ "\
lZTJ7\
lXIYd\
R:h=:\
",/*1199*/ "\
WI[d:\
lOGOh\
lYM3E\
",/*1200*/ "\
la_f^\
dGiN7\
l@Bno\
leTJ^\
lYM3E\
",/*1201*/ "\
l;lTW\
NY15a\
logf4\
4Y@kH\
",/*1202*/ "\
l1O?C\
c9Hnh\
",/*1203*/ "\
leo5^\
lHPfj\
lG;ek\
",/*1204*/ "\
GIagU\
lN:8n\
l5l1A\
",/*1205*/ "\
ld00?\
lfS^^\
lHPfj\
llQim\
lONP>\
",/*1206*/ "\
N_GK6\
nm_@a\
logf4\
",/*1207*/ "\
leo5^\
lh_?D\
l_mmY\
lDlj[\
lXl^`\
",/*1208*/ "\
lIagU\
l_dgK\
lR[Y>\
lRPIY\
",/*1209*/ "\
lmle]\
lkh^S\
lSWHS\
;`cEG\
l4aeo\
",/*1210*/ "\
eh_?D\
TDlj[\
",/*1211*/ "\
lI[d:\
HfiFN\
",/*1212*/ "\
\\oMRh\
l4_42\
leo5^\
CGiN7\
l@?Ob\
K\\<QY\
",/*1213*/ "\
",/*1214*/ "\
l4QX?\
HfiFN\
lBgPm\
lR[Y>\
lUW?P\
",/*1215*/ "\
KN[hE\
K_GK6\
K;lTW\
KY15a\
KIagU\
KSDCn\
K?MAC\
K8W8]\
KLYPX\
KfiFN\
K4_42\
K_dgK\
KN:8n\
Keo5^\
Kd00?\
KOGOh\
KfS^^\
K1W_8\
KJ7e8\
KK7?Z\
Kh_?D\
Km_@a\
K1O?C\
KNh_N\
Kkh^S\
K>98^\
KSWHS\
K9Hnh\
K@X20\
K6N4o\
K`cEG\
l5l1A\
KbA8n\
KJIdY\
lI6Z@\
Ka^II\
KTD^f\
KmElf\
KOOT5\
Kg`TH\
KYk]h\
K4aeo\
K9RS0\
K2KL`\
KGiN7\
KkPBl\
KDlj[\
K@?Ob\
l;25X\
lC9gg\
KJPna\
lONP>\
KG;ek\
KY@kH\
KJi6=\
",/*1216*/ "\
leo5^\
ld00?\
",/*1217*/ "\
lBoKI\
",/*1218*/ "\
lDn1[\
",/*1219*/ "\
l1O?C\
l9RS0\
lVEM<\
",/*1220*/ "\
HfiFN\
l@Bno\
",/*1221*/ "\
l5l1A\
",/*1222*/ "\
l`Sfg\
lOP\\5\
",/*1223*/ "\
l6N4o\
lWAdb\
",/*1224*/ "\
QT>eO\
",/*1225*/ "\
lR[Y>\
L=530\
lDf8K\
",/*1226*/ "\
[?MAC\
",/*1227*/ "\
iJ7e8\
MTD^f\
llQim\
",/*1228*/ "\
l@Bno\
",/*1229*/ "\
ld00?\
lK2Zn\
lD\\a4\
lONP>\
",/*1230*/ "\
WI[d:\
la_f^\
",/*1231*/ "\
nm_@a\
lOOT5\
_4aeo\
lKoBF\
",/*1232*/ "\
loMRh\
lNh_N\
c`cEG\
logf4\
l:h=:\
aJi6=\
",/*1233*/ "\
[_GK6\
[Y15a\
lT>eO\
l8`YU\
",/*1234*/ "\
l4QX?\
nHPfj\
",/*1235*/ "\
bIagU\
l_dgK\
lGFK5\
lh_?D\
l1O?C\
kK2Zn\
",/*1236*/ "\
NY15a\
lONP>\
Vcg@A\
",/*1237*/ "\
l>ffZ\
",/*1238*/ "\
HfiFN\
2_dgK\
lbA8n\
lbmQM\
lP;Oe\
l_o]]\
",/*1239*/ "\
:a^II\
l2FPa\
",/*1240*/ "\
bJPna\
",/*1241*/ "\
:a^II\
lbmQM\
lG;ek\
",/*1242*/ "\
l_dgK\
nm_@a\
2bA8n\
lKoBF\
",/*1243*/ "\
J]69;\
lh_?D\
l4m`_\
lTD^f\
lg`TH\
l:h=:\
nRPIY\
",/*1244*/ "\
WI[d:\
HfiFN\
l5l1A\
lbmQM\
l0V=K\
",/*1245*/ "\
",/*1246*/ "\
gOGOh\
lG;ek\
",/*1247*/ "\
lfiFN\
",/*1248*/ "\
LK7?Z\
n=j^[\
l5l1A\
",/*1249*/ "\
YONP>\
lEn]U\
",/*1250*/ "\
l`Sfg\
l>ffZ\
lOP\\5\
lLX_4\
l3mgl\
",/*1251*/ "\
",/*1252*/ "\
lfS^^\
lDn1[\
MkPBl\
5Ji6=\
",/*1253*/ "\
l;lTW\
6J7e8\
l4CKb\
WC9gg\
",/*1254*/ "\
M_dgK\
lOP\\5\
",/*1255*/ "\
MkPBl\
l0V=K\
lYM3E\
",/*1256*/ "\
lI6Z@\
",/*1257*/ "\
8>98^\
",/*1258*/ "\
l2TK[\
FNKc?\
",/*1259*/ "\
l_dgK\
lGFK5\
MJ7e8\
lSWHS\
n;25X\
jF5[k\
",/*1260*/ "\
lOP\\5\
",/*1261*/ "\
c9Hnh\
U2?`@\
lK2Zn\
",/*1262*/ "\
lTN\\P\
",/*1263*/ "\
lONP>\
",/*1264*/ "\
]eo5^\
?fS^^\
lm_@a\
^D\\a4\
",/*1265*/ "\
lm_@a\
lR[Y>\
lONP>\
",/*1266*/ "\
lIagU\
lC=^Z\
",/*1267*/ "\
W_GK6\
",/*1268*/ "\
l;lTW\
_6N4o\
=`cfT\
",/*1269*/ "\
",/*1270*/ "\
la6mk\
lK2Zn\
lOP\\5\
lEn]U\
",/*1271*/ "\
W_GK6\
lOOT5\
",/*1272*/ "\
lRPIY\
l>Xm;\
",/*1273*/ "\
W_GK6\
l4QX?\
lY@kH\
",/*1274*/ "\
lRgT4\
lnKTl\
lRPIY\
l>Xm;\
",/*1275*/ "\
lI[d:\
lZTJ7\
l`cfT\
^D\\a4\
",/*1276*/ "\
HfiFN\
nm_@a\
c9Hnh\
lG;ek\
",/*1277*/ "\
lfS^^\
l1W_8\
lh_?D\
VNh_N\
lT>eO\
l`cfT\
l@?Ob\
l3jTo\
lK2Zn\
l3mgl\
l\\gDK\
lONP>\
lG;ek\
logf4\
lP;Oe\
loPUS\
ll7UW\
lYM3E\
lJi6=\
",/*1278*/ "\
N4_42\
lb11d\
",/*1279*/ "\
W_GK6\
l2KL`\
l`cfT\
lb11d\
",/*1280*/ "\
lGff6\
\\TN\\P\
",/*1281*/ "\
lKoBF\
lDf8K\
",/*1282*/ "\
LK7?Z\
",/*1283*/ "\
l1O?C\
n=j^[\
MkPBl\
ll7UW\
",/*1284*/ "\
W8W8]\
",/*1285*/ "\
`eo5^\
T1O?C\
]Yk]h\
",/*1286*/ "\
nm_@a\
MGiN7\
MkPBl\
l9enB\
lC9gg\
",/*1287*/ "\
MJ7e8\
c9Hnh\
",/*1288*/ "\
l@X20\
WKoBF\
",/*1289*/ "\
lP;Oe\
",/*1290*/ "\
lD\\a4\
lG;ek\
",/*1291*/ "\
l_dgK\
LOOT5\
J=530\
",/*1292*/ "\
lT>eO\
l0V=K\
",/*1293*/ "\
_4aeo\
",/*1294*/ "\
l`cEG\
4Y@kH\
",/*1295*/ "\
W_GK6\
n=j^[\
7mElf\
nRPIY\
lF5[k\
",/*1296*/ "\
la6mk\
lRPIY\
",/*1297*/ "\
5J7e8\
22KL`\
",/*1298*/ "\
\\oMRh\
lC=^Z\
",/*1299*/ "\
lDn1[\
lUW?P\
",/*1300*/ "\
W_GK6\
lEn]U\
[eTJ^\
",/*1301*/ "\
leo5^\
lGFK5\
lM`:0\
lONP>\
lP;Oe\
",/*1302*/ "\
@oMRh\
HfiFN\
lDn1[\
[2KL`\
",/*1303*/ "\
c9Hnh\
lTN\\P\
Vcg@A\
",/*1304*/ "\
lfECb\
",/*1305*/ "\
",/*1306*/ "\
",/*1307*/ "\
",/*1308*/ "\
9JIdY\
9HPfj\
",/*1309*/ "\
HfiFN\
FNKc?\
ll7UW\
",/*1310*/ "\
l<HJ@\
l@Bno\
lG;ek\
",/*1311*/ "\
VGiN7\
",/*1312*/ "\
leTJ^\
lRPIY\
",/*1313*/ "\
HfiFN\
",/*1314*/ "\
lM`:0\
lVEM<\
",/*1315*/ "\
@oMRh\
5J7e8\
MJi6=\
",/*1316*/ "\
NY15a\
6J7e8\
76N4o\
74aeo\
lM`:0\
MkPBl\
",/*1317*/ "\
",/*1318*/ "\
\\a6mk\
lF5[k\
",/*1319*/ "\
l9enB\
bKoBF\
",/*1320*/ "\
",/*1321*/ "\
\\oMRh\
R?MAC\
_4aeo\
leTJ^\
lRPIY\
",/*1322*/ "\
loPUS\
",/*1323*/ "\
ASDCn\
l4_42\
lGFK5\
lM`:0\
AGiN7\
lG;ek\
^:h=:\
",/*1324*/ "\
MLYPX\
nm_@a\
",/*1325*/ "\
l3mgl\
",/*1326*/ "\
",/*1327*/ "\
lN:8n\
l<HJ@\
l`cfT\
l2?`@\
",/*1328*/ "\
nDn1[\
WF5[k\
",/*1329*/ "\
lRPIY\
",/*1330*/ "\
hN:8n\
heo5^\
",/*1331*/ "\
\\oMRh\
^`cfT\
",/*1332*/ "\
n;25X\
",/*1333*/ "\
MY15a\
ld00?\
",/*1334*/ "\
W8W8]\
lGFK5\
fX`T[\
Vcg@A\
lRPIY\
lDf8K\
",/*1335*/ "\
l@b^n\
",/*1336*/ "\
W8W8]\
lK2Zn\
",/*1337*/ "\
i`cEG\
7mElf\
l\\<QY\
l8`YU\
",/*1338*/ "\
W8W8]\
l@?Ob\
",/*1339*/ "\
W_GK6\
lOGOh\
nm_@a\
?C=^Z\
",/*1340*/ "\
FNKc?\
",/*1341*/ "\
",/*1342*/ "\
e4m`_\
e6N4o\
",/*1343*/ "\
QI[d:\
HfiFN\
ll7UW\
",/*1344*/ "\
]@X20\
l4CKb\
lC=^Z\
",/*1345*/ "\
HfiFN\
em_@a\
lDlj[\
",/*1346*/ "\
W8W8]\
5J7e8\
ZGiN7\
l\\gDK\
",/*1347*/ "\
",/*1348*/ "\
l`Sfg\
V`cEG\
JGiN7\
lRPIY\
",/*1349*/ "\
lG;ek\
T\\<QY\
LRPIY\
",/*1350*/ "\
HfiFN\
c>98^\
di0^^\
",/*1351*/ "\
f3mgl\
",/*1352*/ "\
",/*1353*/ "\
nm_@a\
lN71N\
l3mgl\
",/*1354*/ "\
eGiN7\
loPUS\
",/*1355*/ "\
em_@a\
nDn1[\
`6N4o\
",/*1356*/ "\
",/*1357*/ "\
l@b^n\
W8W8]\
]Yk]h\
",/*1358*/ "\
^D\\a4\
",/*1359*/ "\
l4_42\
:a^II\
l8`YU\
",/*1360*/ "\
lC=^Z\
",/*1361*/ "\
",/*1362*/ "\
",/*1363*/ "\
FNKc?\
",/*1364*/ "\
nm_@a\
",/*1365*/ "\
@;lTW\
\\a6mk\
",/*1366*/ "\
DGiN7\
?nKTl\
",/*1367*/ "\
:SDCn\
",/*1368*/ "\
W8W8]\
",/*1369*/ "\
l4aeo\
l8`YU\
lGQTD\
",/*1370*/ "\
l<HJ@\
",/*1371*/ "\
HfiFN\
[9RS0\
[2KL`\
",/*1372*/ "\
2>Xm;\
",/*1373*/ "\
@X`T[\
l@?Ob\
",/*1374*/ "\
l4m`_\
3@?Ob\
",/*1375*/ "\
lGQTD\
",/*1376*/ "\
",/*1377*/ "\
kN:8n\
YC9gg\
",/*1378*/ "\
l@b^n\
W8W8]\
",/*1379*/ "\
",/*1380*/ "\
",/*1381*/ "\
7mElf\
l`cfT\
",/*1382*/ "\
c9Hnh\
",/*1383*/ "\
",/*1384*/ "\
",/*1385*/ "\
71O?C\
",/*1386*/ "\
",/*1387*/ "\
Weo5^\
lP;Oe\
",/*1388*/ "\
",/*1389*/ "\
i@X20\
MY@kH\
",/*1390*/ "\
",/*1391*/ "\
M_dgK\
lGFK5\
",/*1392*/ "\
Q>ffZ\
nRPIY\
",/*1393*/ "\
NY15a\
gfS^^\
fJ7e8\
",/*1394*/ "\
@;lTW\
HfiFN\
?6N4o\
",/*1395*/ "\
:a^II\
",/*1396*/ "\
42KL`\
",/*1397*/ "\
",/*1398*/ "\
FNKc?\
",/*1399*/ "\
lLYPX\
`6N4o\
nRPIY\
",/*1400*/ "\
GVEM<\
",/*1401*/ "\
f@X20\
",/*1402*/ "\
>;lTW\
>9enB\
",/*1403*/ "\
M;lTW\
l4m`_\
lJPna\
",/*1404*/ "\
]Yk]h\
leTJ^\
lRPIY\
",/*1405*/ "\
goMRh\
",/*1406*/ "\
W_GK6\
MG;ek\
",/*1407*/ "\
bIagU\
leTJ^\
",/*1408*/ "\
MN[hE\
hX`T[\
",/*1409*/ "\
NY15a\
W8W8]\
YC9gg\
",/*1410*/ "\
=fS^^\
=eU_h\
=JPna\
=nKTl\
=C=^Z\
",/*1411*/ "\
c9Hnh\
",/*1412*/ "\
m@X20\
",/*1413*/ "\
W8W8]\
lD\\a4\
lP;Oe\
loPUS\
lRPIY\
",/*1414*/ "\
",/*1415*/ "\
4X`T[\
YC9gg\
7\\<QY\
",/*1416*/ "\
lG;ek\
",/*1417*/ "\
",/*1418*/ "\
ZN[hE\
^eo5^\
lBoKI\
",/*1419*/ "\
bIagU\
",/*1420*/ "\
HfiFN\
",/*1421*/ "\
MK7?Z\
lC=^Z\
",/*1422*/ "\
ZG;ek\
nRPIY\
",/*1423*/ "\
",/*1424*/ "\
",/*1425*/ "\
",/*1426*/ "\
MK7?Z\
",/*1427*/ "\
J]69;\
_4aeo\
",/*1428*/ "\
j1W_8\
",/*1429*/ "\
0G;ek\
",/*1430*/ "\
nm_@a\
ZbA8n\
",/*1431*/ "\
_4aeo\
nRPIY\
",/*1432*/ "\
MN[hE\
",/*1433*/ "\
\\oMRh\
W_GK6\
Jcg@A\
",/*1434*/ "\
42KL`\
",/*1435*/ "\
c9Hnh\
",/*1436*/ "\
MLYPX\
j6N4o\
k@Bno\
",/*1437*/ "\
lOOT5\
",/*1438*/ "\
",/*1439*/ "\
",/*1440*/ "\
",/*1441*/ "\
",/*1442*/ "\
",/*1443*/ "\
MK7?Z\
",/*1444*/ "\
c9Hnh\
",/*1445*/ "\
",/*1446*/ "\
Y_GK6\
YY15a\
",/*1447*/ "\
`eo5^\
",/*1448*/ "\
",/*1449*/ "\
",/*1450*/ "\
n;25X\
",/*1451*/ "\
c9Hnh\
",/*1452*/ "\
@;lTW\
",/*1453*/ "\
W_GK6\
W8W8]\
c9Hnh\
lG;ek\
",/*1454*/ "\
:ONP>\
FNKc?\
",/*1455*/ "\
`6N4o\
0bA8n\
",/*1456*/ "\
",/*1457*/ "\
R?MAC\
",/*1458*/ "\
\\a6mk\
0G;ek\
7EYe[\
",/*1459*/ "\
c9Hnh\
",/*1460*/ "\
W_GK6\
c9Hnh\
",/*1461*/ "\
NY15a\
nm_@a\
",/*1462*/ "\
WONP>\
",/*1463*/ "\
",/*1464*/ "\
]Yk]h\
lRPIY\
",/*1465*/ "\
",/*1466*/ "\
HfiFN\
",/*1467*/ "\
MLYPX\
N_o]]\
",/*1468*/ "\
W8W8]\
",/*1469*/ "\
l>98^\
",/*1470*/ "\
W8W8]\
86N4o\
",/*1471*/ "\
bfiFN\
",/*1472*/ "\
YC9gg\
",/*1473*/ "\
71O?C\
0G;ek\
",/*1474*/ "\
",/*1475*/ "\
",/*1476*/ "\
@;lTW\
",/*1477*/ "\
?JPna\
_:h=:\
",/*1478*/ "\
Md00?\
",/*1479*/ "\
c9Hnh\
",/*1480*/ "\
HfiFN\
EDlj[\
JeU_h\
jF5[k\
4>Xm;\
",/*1481*/ "\
]6N4o\
lG;ek\
",/*1482*/ "\
@oMRh\
71O?C\
8Ji6=\
",/*1483*/ "\
KOOT5\
42KL`\
",/*1484*/ "\
:GiN7\
",/*1485*/ "\
bKoBF\
",/*1486*/ "\
",/*1487*/ "\
NY15a\
gOGOh\
",/*1488*/ "\
",/*1489*/ "\
",/*1490*/ "\
W8W8]\
4Dlj[\
lVEM<\
?C=^Z\
nRPIY\
",/*1491*/ "\
L4_42\
]Yk]h\
",/*1492*/ "\
",/*1493*/ "\
ZOOT5\
",/*1494*/ "\
",/*1495*/ "\
\\oMRh\
M>98^\
",/*1496*/ "\
",/*1497*/ "\
R?MAC\
1GiN7\
",/*1498*/ "\
mTD^f\
",/*1499*/ "\
gOGOh\
KGiN7\
3@?Ob\
",/*1500*/ "\
",/*1501*/ "\
0G;ek\
nRPIY\
",/*1502*/ "\
@;lTW\
71O?C\
MTD^f\
YC9gg\
nRPIY\
",/*1503*/ "\
LLYPX\
jVEM<\
jG;ek\
",/*1504*/ "\
FNKc?\
",/*1505*/ "\
@;lTW\
",/*1506*/ "\
]Yk]h\
",/*1507*/ "\
c9Hnh\
3@?Ob\
",/*1508*/ "\
3@?Ob\
;oPUS\
",/*1509*/ "\
",/*1510*/ "\
\\oMRh\
k@Bno\
n;25X\
",/*1511*/ "\
HfiFN\
@X`T[\
",/*1512*/ "\
^TN\\P\
BaJig\
",/*1513*/ "\
YeTJ^\
",/*1514*/ "\
bIagU\
",/*1515*/ "\
",/*1516*/ "\
YC9gg\
nRPIY\
",/*1517*/ "\
M;lTW\
m@Bno\
",/*1518*/ "\
f3mgl\
",/*1519*/ "\
",/*1520*/ "\
HfiFN\
B>98^\
jF5[k\
",/*1521*/ "\
gULZe\
;>ffZ\
YC9gg\
",/*1522*/ "\
BK7?Z\
",/*1523*/ "\
42KL`\
",/*1524*/ "\
nRPIY\
",/*1525*/ "\
",/*1526*/ "\
",/*1527*/ "\
@oMRh\
",/*1528*/ "\
A>98^\
ADlj[\
nRPIY\
",/*1529*/ "\
c9Hnh\
m@Bno\
",/*1530*/ "\
mTD^f\
0\\gDK\
YC9gg\
",/*1531*/ "\
",/*1532*/ "\
nRPIY\
",/*1533*/ "\
c9Hnh\
42KL`\
",/*1534*/ "\
gOGOh\
",/*1535*/ "\
",/*1536*/ "\
?SDCn\
]Yk]h\
?GiN7\
?eU_h\
?@Bno\
>3mgl\
",/*1537*/ "\
f3mgl\
",/*1538*/ "\
",/*1539*/ "\
WI[d:\
",/*1540*/ "\
@;lTW\
3@?Ob\
?C=^Z\
",/*1541*/ "\
MmElf\
",/*1542*/ "\
[Y15a\
",/*1543*/ "\
WI[d:\
fN:8n\
feo5^\
",/*1544*/ "\
",/*1545*/ "\
",/*1546*/ "\
",/*1547*/ "\
gSDCn\
YC9gg\
",/*1548*/ "\
",/*1549*/ "\
c9Hnh\
",/*1550*/ "\
FNKc?\
",/*1551*/ "\
lG;ek\
",/*1552*/ "\
=@X20\
",/*1553*/ "\
MTD^f\
",/*1554*/ "\
",/*1555*/ "\
",/*1556*/ "\
mTD^f\
",/*1557*/ "\
4J7e8\
MTD^f\
4HG4i\
4VEM<\
4EYe[\
",/*1558*/ "\
YF5[k\
",/*1559*/ "\
W_GK6\
",/*1560*/ "\
]@X20\
",/*1561*/ "\
T`cEG\
",/*1562*/ "\
",/*1563*/ "\
>`cfT\
",/*1564*/ "\
",/*1565*/ "\
5fS^^\
UK2Zn\
",/*1566*/ "\
",/*1567*/ "\
cGiN7\
",/*1568*/ "\
_4aeo\
n;25X\
",/*1569*/ "\
SK2Zn\
",/*1570*/ "\
keo5^\
jK2Zn\
",/*1571*/ "\
WI[d:\
",/*1572*/ "\
?C=^Z\
",/*1573*/ "\
",/*1574*/ "\
YC9gg\
",/*1575*/ "\
k@Bno\
",/*1576*/ "\
QI[d:\
",/*1577*/ "\
",/*1578*/ "\
A@Bno\
",/*1579*/ "\
59Hnh\
BGiN7\
",/*1580*/ "\
HfiFN\
2\\gDK\
",/*1581*/ "\
goMRh\
hN:8n\
mTD^f\
",/*1582*/ "\
QI[d:\
k;lTW\
NY15a\
^D\\a4\
",/*1583*/ "\
goMRh\
42KL`\
",/*1584*/ "\
9oPUS\
9RPIY\
",/*1585*/ "\
",/*1586*/ "\
hD\\a4\
",/*1587*/ "\
WI[d:\
n;25X\
",/*1588*/ "\
?nKTl\
",/*1589*/ "\
BK7?Z\
?nKTl\
",/*1590*/ "\
HN[hE\
",/*1591*/ "\
HfiFN\
a@?Ob\
lG;ek\
",/*1592*/ "\
",/*1593*/ "\
",/*1594*/ "\
hJ7e8\
g4m`_\
",/*1595*/ "\
N4_42\
",/*1596*/ "\
W>98^\
meU_h\
",/*1597*/ "\
gOGOh\
",/*1598*/ "\
IT:?;\
",/*1599*/ "\
",/*1600*/ "\
NY15a\
lG;ek\
[eTJ^\
",/*1601*/ "\
GVEM<\
",/*1602*/ "\
D1W_8\
g@X20\
nRPIY\
",/*1603*/ "\
",/*1604*/ "\
",/*1605*/ "\
",/*1606*/ "\
D1W_8\
U2?`@\
",/*1607*/ "\
?C=^Z\
",/*1608*/ "\
?nKTl\
",/*1609*/ "\
PT>eO\
PTN\\P\
",/*1610*/ "\
goMRh\
eG;ek\
",/*1611*/ "\
",/*1612*/ "\
",/*1613*/ "\
",/*1614*/ "\
",/*1615*/ "\
jF5[k\
",/*1616*/ "\
",/*1617*/ "\
lVEM<\
?C=^Z\
",/*1618*/ "\
eoMRh\
eULZe\
e8W8]\
^D\\a4\
",/*1619*/ "\
[eTJ^\
",/*1620*/ "\
goMRh\
kGiN7\
",/*1621*/ "\
",/*1622*/ "\
[Y15a\
",/*1623*/ "\
mTD^f\
UK2Zn\
",/*1624*/ "\
",/*1625*/ "\
",/*1626*/ "\
`6N4o\
_`cfT\
",/*1627*/ "\
",/*1628*/ "\
",/*1629*/ "\
?C=^Z\
P_o]]\
",/*1630*/ "\
",/*1631*/ "\
\\eo5^\
",/*1632*/ "\
",/*1633*/ "\
",/*1634*/ "\
71O?C\
",/*1635*/ "\
<`cfT\
",/*1636*/ "\
@oMRh\
GfiFN\
f3mgl\
^Ji6=\
",/*1637*/ "\
jF5[k\
",/*1638*/ "\
",/*1639*/ "\
?4_42\
",/*1640*/ "\
2\\gDK\
",/*1641*/ "\
",/*1642*/ "\
A@Bno\
",/*1643*/ "\
",/*1644*/ "\
GVEM<\
",/*1645*/ "\
;@?Ob\
A@Bno\
",/*1646*/ "\
@oMRh\
B1W_8\
",/*1647*/ "\
YJPna\
",/*1648*/ "\
M8W8]\
D1W_8\
",/*1649*/ "\
WI[d:\
[_GK6\
",/*1650*/ "\
mTD^f\
",/*1651*/ "\
;h_?D\
",/*1652*/ "\
;@?Ob\
",/*1653*/ "\
aeo5^\
",/*1654*/ "\
9EYe[\
",/*1655*/ "\
",/*1656*/ "\
",/*1657*/ "\
^Ji6=\
",/*1658*/ "\
LK7?Z\
jF5[k\
",/*1659*/ "\
8GiN7\
",/*1660*/ "\
=OGOh\
lG;ek\
",/*1661*/ "\
?@X20\
6EYe[\
",/*1662*/ "\
A@Bno\
",/*1663*/ "\
",/*1664*/ "\
",/*1665*/ "\
lVEM<\
",/*1666*/ "\
YC9gg\
",/*1667*/ "\
8ONP>\
",/*1668*/ "\
BK7?Z\
ONh_N\
",/*1669*/ "\
ZG;ek\
",/*1670*/ "\
jP;Oe\
",/*1671*/ "\
@;lTW\
mGiN7\
T\\<QY\
",/*1672*/ "\
42KL`\
",/*1673*/ "\
c@?Ob\
4>Xm;\
",/*1674*/ "\
_eo5^\
^C=^Z\
",/*1675*/ "\
71O?C\
",/*1676*/ "\
",/*1677*/ "\
h9RS0\
",/*1678*/ "\
?fS^^\
",/*1679*/ "\
`eo5^\
W@?Ob\
",/*1680*/ "\
",/*1681*/ "\
2\\gDK\
",/*1682*/ "\
",/*1683*/ "\
66N4o\
64aeo\
2\\gDK\
lG;ek\
",/*1684*/ "\
?C=^Z\
",/*1685*/ "\
goMRh\
?@X20\
^TN\\P\
Vcg@A\
",/*1686*/ "\
==530\
",/*1687*/ "\
]Yk]h\
VVEM<\
YC9gg\
FNKc?\
",/*1688*/ "\
bfiFN\
oSWHS\
6VEM<\
",/*1689*/ "\
",/*1690*/ "\
?3mgl\
]:h=:\
",/*1691*/ "\
",/*1692*/ "\
",/*1693*/ "\
",/*1694*/ "\
",/*1695*/ "\
6GiN7\
",/*1696*/ "\
?C=^Z\
",/*1697*/ "\
6EYe[\
",/*1698*/ "\
M8W8]\
]`cfT\
",/*1699*/ "\
[Y15a\
eh_?D\
",/*1700*/ "\
LY15a\
M8W8]\
^D\\a4\
FNKc?\
T\\<QY\
",/*1701*/ "\
`eo5^\
",/*1702*/ "\
M8W8]\
",/*1703*/ "\
",/*1704*/ "\
gOGOh\
BK7?Z\
3@?Ob\
;oPUS\
",/*1705*/ "\
lG;ek\
",/*1706*/ "\
f3mgl\
",/*1707*/ "\
",/*1708*/ "\
K>98^\
",/*1709*/ "\
MG;ek\
",/*1710*/ "\
M8W8]\
",/*1711*/ "\
6EYe[\
",/*1712*/ "\
",/*1713*/ "\
@;lTW\
B3mgl\
lG;ek\
",/*1714*/ "\
?nKTl\
",/*1715*/ "\
k`cfT\
",/*1716*/ "\
JLYPX\
",/*1717*/ "\
bOGOh\
b>98^\
",/*1718*/ "\
DaJig\
",/*1719*/ "\
NY15a\
?nKTl\
",/*1720*/ "\
",/*1721*/ "\
M8W8]\
",/*1722*/ "\
Jcg@A\
",/*1723*/ "\
FNKc?\
",/*1724*/ "\
MG;ek\
",/*1725*/ "\
NY15a\
ai0^^\
",/*1726*/ "\
8JPna\
",/*1727*/ "\
goMRh\
PGiN7\
",/*1728*/ "\
",/*1729*/ "\
]Yk]h\
",/*1730*/ "\
",/*1731*/ "\
",/*1732*/ "\
M8W8]\
T\\<QY\
",/*1733*/ "\
6GiN7\
",/*1734*/ "\
lVEM<\
k@Bno\
",/*1735*/ "\
",/*1736*/ "\
YONP>\
",/*1737*/ "\
",/*1738*/ "\
?@X20\
42KL`\
",/*1739*/ "\
?@X20\
_4aeo\
",/*1740*/ "\
goMRh\
MLYPX\
imElf\
iD\\a4\
",/*1741*/ "\
jP;Oe\
",/*1742*/ "\
M8W8]\
",/*1743*/ "\
",/*1744*/ "\
fSDCn\
D1W_8\
",/*1745*/ "\
",/*1746*/ "\
3@?Ob\
;oPUS\
",/*1747*/ "\
0SDCn\
",/*1748*/ "\
\\@X20\
A@Bno\
",/*1749*/ "\
UK2Zn\
",/*1750*/ "\
FNKc?\
",/*1751*/ "\
FNKc?\
",/*1752*/ "\
M8W8]\
bfiFN\
ifS^^\
MTD^f\
_4aeo\
",/*1753*/ "\
lG;ek\
",/*1754*/ "\
Veo5^\
U6N4o\
",/*1755*/ "\
N_GK6\
lG;ek\
",/*1756*/ "\
goMRh\
",/*1757*/ "\
;@?Ob\
",/*1758*/ "\
",/*1759*/ "\
42KL`\
?nKTl\
",/*1760*/ "\
eSDCn\
eJ7e8\
",/*1761*/ "\
<6N4o\
",/*1762*/ "\
",/*1763*/ "\
",/*1764*/ "\
",/*1765*/ "\
[eTJ^\
",/*1766*/ "\
UK2Zn\
",/*1767*/ "\
",/*1768*/ "\
Vcg@A\
",/*1769*/ "\
?fS^^\
",/*1770*/ "\
@;lTW\
;oPUS\
S\\<QY\
",/*1771*/ "\
",/*1772*/ "\
",/*1773*/ "\
goMRh\
M8W8]\
",/*1774*/ "\
m@Bno\
3Ji6=\
",/*1775*/ "\
",/*1776*/ "\
",/*1777*/ "\
M8W8]\
42KL`\
n@Bno\
",/*1778*/ "\
imElf\
",/*1779*/ "\
",/*1780*/ "\
",/*1781*/ "\
",/*1782*/ "\
",/*1783*/ "\
",/*1784*/ "\
g6N4o\
_4aeo\
bJi6=\
",/*1785*/ "\
goMRh\
MLYPX\
h`cEG\
",/*1786*/ "\
MLYPX\
",/*1787*/ "\
goMRh\
",/*1788*/ "\
ASDCn\
A@Bno\
",/*1789*/ "\
NY15a\
",/*1790*/ "\
",/*1791*/ "\
;oPUS\
",/*1792*/ "\
@;lTW\
NY15a\
",/*1793*/ "\
",/*1794*/ "\
;oPUS\
?C=^Z\
",/*1795*/ "\
i;lTW\
MLYPX\
i1W_8\
",/*1796*/ "\
^bA8n\
FNKc?\
",/*1797*/ "\
YbA8n\
",/*1798*/ "\
",/*1799*/ "\
LK7?Z\
",/*1800*/ "\
",/*1801*/ "\
",/*1802*/ "\
",/*1803*/ "\
lG;ek\
;oPUS\
",/*1804*/ "\
c@?Ob\
",/*1805*/ "\
",/*1806*/ "\
7\\<QY\
",/*1807*/ "\
",/*1808*/ "\
MLYPX\
MK7?Z\
",/*1809*/ "\
",/*1810*/ "\
@oMRh\
PKoBF\
",/*1811*/ "\
gOGOh\
",/*1812*/ "\
",/*1813*/ "\
9GiN7\
",/*1814*/ "\
",/*1815*/ "\
",/*1816*/ "\
",/*1817*/ "\
M8W8]\
",/*1818*/ "\
6EYe[\
",/*1819*/ "\
",/*1820*/ "\
",/*1821*/ "\
o9enB\
",/*1822*/ "\
>`cfT\
mD\\a4\
",/*1823*/ "\
",/*1824*/ "\
",/*1825*/ "\
@oMRh\
",/*1826*/ "\
T\\<QY\
?C=^Z\
",/*1827*/ "\
4>Xm;\
",/*1828*/ "\
MLYPX\
g6N4o\
_C=^Z\
",/*1829*/ "\
",/*1830*/ "\
m9enB\
YC9gg\
",/*1831*/ "\
bfiFN\
@X`T[\
MG;ek\
k_o]]\
",/*1832*/ "\
M8W8]\
lG;ek\
;oPUS\
",/*1833*/ "\
49Hnh\
",/*1834*/ "\
NY15a\
M8W8]\
?C=^Z\
",/*1835*/ "\
:bA8n\
",/*1836*/ "\
MTD^f\
",/*1837*/ "\
",/*1838*/ "\
m@Bno\
",/*1839*/ "\
",/*1840*/ "\
\\bA8n\
\\>ffZ\
[g`TH\
GVEM<\
k_o]]\
",/*1841*/ "\
",/*1842*/ "\
K2KL`\
",/*1843*/ "\
MN[hE\
_4aeo\
",/*1844*/ "\
MK7?Z\
",/*1845*/ "\
_4aeo\
",/*1846*/ "\
mm_@a\
P_o]]\
",/*1847*/ "\
DaJig\
",/*1848*/ "\
[Yk]h\
MkPBl\
",/*1849*/ "\
D1W_8\
",/*1850*/ "\
",/*1851*/ "\
",/*1852*/ "\
o9enB\
",/*1853*/ "\
MLYPX\
GfiFN\
RKoBF\
",/*1854*/ "\
M8W8]\
Vcg@A\
",/*1855*/ "\
d6N4o\
d3mgl\
d:h=:\
",/*1856*/ "\
",/*1857*/ "\
",/*1858*/ "\
;JIdY\
",/*1859*/ "\
",/*1860*/ "\
",/*1861*/ "\
mm_@a\
",/*1862*/ "\
imElf\
i@Bno\
i_o]]\
",/*1863*/ "\
c`cEG\
",/*1864*/ "\
LK7?Z\
TKoBF\
",/*1865*/ "\
",/*1866*/ "\
lG;ek\
",/*1867*/ "\
",/*1868*/ "\
",/*1869*/ "\
",/*1870*/ "\
goMRh\
jfiFN\
",/*1871*/ "\
",/*1872*/ "\
",/*1873*/ "\
b9Hnh\
A@Bno\
",/*1874*/ "\
",/*1875*/ "\
",/*1876*/ "\
",/*1877*/ "\
MmElf\
",/*1878*/ "\
l6N4o\
]Yk]h\
",/*1879*/ "\
",/*1880*/ "\
aeo5^\
",/*1881*/ "\
QGiN7\
>`cfT\
ci0^^\
",/*1882*/ "\
",/*1883*/ "\
",/*1884*/ "\
",/*1885*/ "\
_`cfT\
",/*1886*/ "\
>`cfT\
",/*1887*/ "\
",/*1888*/ "\
[Y15a\
8>98^\
86N4o\
YC9gg\
",/*1889*/ "\
42KL`\
m@Bno\
?C=^Z\
",/*1890*/ "\
",/*1891*/ "\
",/*1892*/ "\
X6N4o\
",/*1893*/ "\
",/*1894*/ "\
goMRh\
e_GK6\
m@Bno\
T\\<QY\
",/*1895*/ "\
[bA8n\
?C=^Z\
",/*1896*/ "\
m@Bno\
",/*1897*/ "\
",/*1898*/ "\
gSDCn\
:a^II\
",/*1899*/ "\
@;lTW\
42KL`\
",/*1900*/ "\
goMRh\
=OGOh\
",/*1901*/ "\
m@Bno\
",/*1902*/ "\
",/*1903*/ "\
=OGOh\
=3mgl\
YC9gg\
;RPIY\
",/*1904*/ "\
k@Bno\
",/*1905*/ "\
MTD^f\
l@Bno\
",/*1906*/ "\
goMRh\
g4m`_\
",/*1907*/ "\
goMRh\
DaJig\
\\Y@kH\
\\Ji6=\
",/*1908*/ "\
6SDCn\
V6N4o\
4GiN7\
V@?Ob\
",/*1909*/ "\
k@Bno\
<aJig\
",/*1910*/ "\
",/*1911*/ "\
",/*1912*/ "\
",/*1913*/ "\
>`cfT\
",/*1914*/ "\
",/*1915*/ "\
=6N4o\
?=530\
",/*1916*/ "\
kK2Zn\
D3mgl\
",/*1917*/ "\
GfiFN\
",/*1918*/ "\
N4_42\
",/*1919*/ "\
D1W_8\
",/*1920*/ "\
:>ffZ\
]Yk]h\
",/*1921*/ "\
ni0^^\
",/*1922*/ "\
l6N4o\
",/*1923*/ "\
MK7?Z\
_6N4o\
",/*1924*/ "\
T\\<QY\
",/*1925*/ "\
l`cEG\
",/*1926*/ "\
",/*1927*/ "\
W>98^\
YC9gg\
",/*1928*/ "\
",/*1929*/ "\
iSDCn\
UK2Zn\
ci0^^\
",/*1930*/ "\
lVEM<\
YF5[k\
",/*1931*/ "\
",/*1932*/ "\
",/*1933*/ "\
",/*1934*/ "\
YC9gg\
YONP>\
",/*1935*/ "\
?C=^Z\
",/*1936*/ "\
PP;Oe\
?C=^Z\
",/*1937*/ "\
iK2Zn\
",/*1938*/ "\
",/*1939*/ "\
P;lTW\
",/*1940*/ "\
NY15a\
",/*1941*/ "\
?C=^Z\
",/*1942*/ "\
",/*1943*/ "\
42KL`\
6EYe[\
",/*1944*/ "\
_`cfT\
",/*1945*/ "\
",/*1946*/ "\
MLYPX\
o9enB\
",/*1947*/ "\
n@Bno\
",/*1948*/ "\
4>Xm;\
",/*1949*/ "\
MLYPX\
_`cfT\
k@Bno\
",/*1950*/ "\
",/*1951*/ "\
",/*1952*/ "\
goMRh\
n@Bno\
",/*1953*/ "\
gmElf\
gD\\a4\
",/*1954*/ "\
",/*1955*/ "\
",/*1956*/ "\
k@Bno\
",/*1957*/ "\
MN[hE\
YC9gg\
",/*1958*/ "\
>`cfT\
",/*1959*/ "\
MK7?Z\
;RPIY\
",/*1960*/ "\
42KL`\
>`cfT\
",/*1961*/ "\
YC9gg\
",/*1962*/ "\
",/*1963*/ "\
V>98^\
",/*1964*/ "\
k;lTW\
",/*1965*/ "\
goMRh\
GfiFN\
N4_42\
lG;ek\
?C=^Z\
6EYe[\
",/*1966*/ "\
[Y15a\
",/*1967*/ "\
_6N4o\
",/*1968*/ "\
MN[hE\
LLYPX\
Mkh^S\
",/*1969*/ "\
",/*1970*/ "\
",/*1971*/ "\
U>98^\
k@Bno\
TONP>\
jP;Oe\
",/*1972*/ "\
UK2Zn\
6EYe[\
",/*1973*/ "\
",/*1974*/ "\
",/*1975*/ "\
",/*1976*/ "\
N;lTW\
_`cfT\
nD\\a4\
",/*1977*/ "\
k@Bno\
d3mgl\
dG;ek\
jP;Oe\
",/*1978*/ "\
YF5[k\
",/*1979*/ "\
]Yk]h\
",/*1980*/ "\
42KL`\
",/*1981*/ "\
JN[hE\
imElf\
?C=^Z\
",/*1982*/ "\
RKoBF\
",/*1983*/ "\
",/*1984*/ "\
jP;Oe\
",/*1985*/ "\
hN:8n\
EOGOh\
UK2Zn\
6EYe[\
",/*1986*/ "\
@;lTW\
",/*1987*/ "\
",/*1988*/ "\
k@Bno\
",/*1989*/ "\
:ONP>\
",/*1990*/ "\
UK2Zn\
",/*1991*/ "\
2SWHS\
",/*1992*/ "\
",/*1993*/ "\
YF5[k\
",/*1994*/ "\
",/*1995*/ "\
k@Bno\
",/*1996*/ "\
GfiFN\
",/*1997*/ "\
@;lTW\
YONP>\
d:h=:\
",/*1998*/ "\
YGiN7\
",/*1999*/ "\
",/*2000*/ "\
:ONP>\
",/*2001*/ "\
P;lTW\
DaJig\
",/*2002*/ "\
bfiFN\
42KL`\
UK2Zn\
2\\gDK\
[ogf4\
[P;Oe\
[\\<QY\
:>Xm;\
:aJig\
:GQTD\
",/*2003*/ "\
k@Bno\
",/*2004*/ "\
GIagU\
YF5[k\
",/*2005*/ "\
WGiN7\
",/*2006*/ "\
",/*2007*/ "\
?nKTl\
",/*2008*/ "\
goMRh\
GIagU\
",/*2009*/ "\
",/*2010*/ "\
PNh_N\
8KoBF\
",/*2011*/ "\
",/*2012*/ "\
gSDCn\
hP;Oe\
hY@kH\
",/*2013*/ "\
g4m`_\
o9enB\
",/*2014*/ "\
[Y15a\
n@Bno\
XJPna\
",/*2015*/ "\
MTD^f\
k@Bno\
A@Bno\
",/*2016*/ "\
H2KL`\
",/*2017*/ "\
k_o]]\
",/*2018*/ "\
^bA8n\
",/*2019*/ "\
2bA8n\
^bA8n\
k@Bno\
",/*2020*/ "\
goMRh\
?C=^Z\
",/*2021*/ "\
@;lTW\
_`cfT\
k@Bno\
",/*2022*/ "\
",/*2023*/ "\
Q>ffZ\
_`cfT\
f3mgl\
<GQTD\
",/*2024*/ "\
?nKTl\
",/*2025*/ "\
[Y15a\
XVEM<\
",/*2026*/ "\
?@X20\
7GiN7\
lG;ek\
",/*2027*/ "\
;JIdY\
",/*2028*/ "\
",/*2029*/ "\
hN:8n\
[bA8n\
>`cfT\
",/*2030*/ "\
UGQTD\
",/*2031*/ "\
",/*2032*/ "\
",/*2033*/ "\
",/*2034*/ "\
PNh_N\
",/*2035*/ "\
NNh_N\
k@Bno\
",/*2036*/ "\
dm_@a\
4>Xm;\
",/*2037*/ "\
UK2Zn\
",/*2038*/ "\
goMRh\
^bA8n\
k@Bno\
n@Bno\
?C=^Z\
",};
}

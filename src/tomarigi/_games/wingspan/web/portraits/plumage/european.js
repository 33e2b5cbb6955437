// The European Expansion, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const PLUMAGE = {
  audouins_gull:
    "gull white white scapulars:pearl wing:#ccd3d8 primaries:black mirrors:white tail:white bill:crimson billband:black legs:moss",
  black_headed_gull:
    "gull white white face:umber forecrown:umber crown:umber nape:white ring:white scapulars:pearl wing:#c5cdd4 primaries:black tail:white bill:crimson,dagger,.5 legs:crimson on:post",
  black_redstart:
    "robin #52565f #5d6068 face:black breast:black vent:rust rump:brick wing:soot panel:pearl tail:brick legs:black on:rock",
  black_tailed_godwit:
    "wader brown white head:cinnamon neck:#c8733a chest:#c8733a barring:sepia,flank loral:white wing:taupe,sand wingspots:sepia flash:white tail:black bill:orange,probe,1.35 billtip:black legs:soot",
  black_throated_diver:
    "diver black white head:#9a9da4 neck:#9a9da4 foreneck:black throat:black streaks:white,throatside streaks:black,band flank:black wing:black chequer:white backstreaks:white tail:black bill:black,dagger,.68 eye:crimson",
  black_woodpecker:
    "woodpecker black black crown:red hindcrown:red wing:black,soot eye:ivory bill:ivory,chisel,1.25 on:trunk,ash",
  bluethroat:
    "robin #85735c ivory breast:azure bib:azure lowband:black girdle:rust pin:rust brow:white tail:umber tailbase:rust on:reed",
  bonellis_eagle:
    "eagle umber white streaks:sepia streaks:sepia,belly throat:white thighs:tan wing:umber,taupe scapulars:taupe tail:grey tailband:sepia bill:slate,hook,1.2 eye:gold on:rock",
  bullfinch:
    "finch #8f98a3 #e8675a cheek:#e8675a vent:white rump:white cap:black chin:black wing:black bars:pearl shoulder:grey tail:black bill:black,gros,.65 on:blossom,white",
  carrion_crow:
    "crow black black wing:#23283a,slate bill:black,stout,1.08 tail:black,square lean:5 on:grass",
  cettis_warbler:
    "wren #8a5436 pearl flank:taupe ear:ash throat:white brow:ivory ring:ivory tail:#74452c,round bill:umber,fine lean:-14 on:reed",
  coal_tit:
    "tit #7f8a90 #dfcdab head:black ear:white cheek:white bib:black napespot:white wing:slate bars:white tail:slate,notch,.85 on:pine",
  common_blackbird:
    "thrush black black ring:gold bill:#f5a31f legs:sepia tail:black,square,1.1 sing look:-8 on:berries",
  common_buzzard:
    "hawk #6b4c33 cream breast:brown streaks:cream,breast barring:brown,belly flank:brown chin:cream wing:umber,tan tail:taupe,round,.9 tailbars:umber on:post",
  common_chaffinch:
    "sparrow chestnut #d39580 vent:white face:#c87c62 crown:steel nape:steel forehead:black rump:olive wing:black,lemon shoulder:white bars:white tail:soot tailedge:white bill:steel",
  common_chiffchaff:
    "warbler #8a875a #e9e3c4 brow:lemon eyeline:moss crescent:ivory wing:moss,olive legs:black sing look:-10 lean:-12 on:blossom,lemon",
  common_cuckoo:
    "cuckoo #7f8b9a white head:#8e99a6 neck:#8e99a6 chest:#98a2ae barring:soot,belly ring:gold eye:gold wing:slate tail:soot,round tailtip:white legs:gold on:post",
  common_goldeneye:
    "duck black white head:#163d33 chest:white stern:black chin:#163d33 spot:white wing:white,black scapulars:black primaries:black shoulder:white bill:black,duck,.72 eye:gold",
  common_kingfisher:
    "kingfisher #1c8fb0 orange dots:turquoise,hindneck ear:orange loral:orange moustache:teal chin:white neckspot:white scapulars:#3fd0e6 wing:teal wingspots:turquoise tail:cobalt,square,.7 bill:black,dagger,.9 legs:scarlet on:reed",
  common_little_bittern:
    "bittern black buff neck:#dfb67a head:#dfb67a crown:black streaks:cream,foreneck wing:black coverts:cream bill:gold legs:lime look:-12 on:reed",
  common_moorhen:
    "rail #54493a #444b5a head:#30333d neck:#3a3f4c vent:white streaks:white,side wing:#54493a bill:red,spike billtip:yellow shield:red legs:lime eye:crimson",
  common_nightingale:
    "thrush #966a43 #e2d6bf breast:#d2c1a3 ring:ivory tail:rust,round bill:umber,fine,1.1,flesh legs:flesh sing look:-18 lean:6 on:blossom,white",
  common_starling:
    "blackbird #2b3338 #263a37 head:#382f4c neck:#382f4c dots:cream,body wing:#2b3338,tan tail:soot,square,.62 bill:yellow legs:flesh on:grass",
  common_swift: "swift #3b3431 #433b37 chin:pearl wing:#352f2d tail:sepia,fork,1.3 lean:-10",
  corsican_nuthatch:
    "nuthatch #8195ad #ddd6cb cheek:white crown:black brow:white eyeline:black wing:steel bill:soot,chisel,.72",
  dunnock:
    "sparrow #86623f #8f949e head:#8f949e crown:taupe ear:taupe belly:ash flank:tan streaks:umber,flank wing:brown,tan backstreaks:sepia bill:black,fine eye:chestnut on:bough",
  eastern_imperial_eagle:
    "eagle sepia sepia nape:buff hindneck:buff hindcrown:buff skullcap:buff wing:sepia,umber backstreaks:white tail:grey tailband:black bill:slate eye:tan",
  eleonoras_falcon:
    "falcon #45434a #c07a4a streaks:black streaks:black,belly face:cream cap:#38363d sideburn:#38363d ring:lemon wing:#45434a tail:soot,round,1.2 lean:8 on:rock",
  eurasian_collared_dove:
    "dove #c4b29e #dccbc0 head:#d6cbc2 neckbar:black wing:#bba892 panel:silver primaries:soot tail:ash tailtip:white eye:crimson on:wire",
  eurasian_golden_oriole:
    "blackbird yellow yellow lore:black wing:black flash:yellow tail:black,square,.9 tailtip:yellow bill:rose,spike,.95 eye:crimson legs:slate on:twig",
  eurasian_green_woodpecker:
    "woodpecker #7ca03e #cfd6a4 head:#c4cda0 crown:red hindcrown:red patch:black malar:black moustache:red rump:yellow wing:#6f9638 primaries:soot tail:moss eye:white bill:slate",
  eurasian_hobby:
    "falcon #4c5563 ivory streaks:black vent:rust thighs:rust face:white cap:#303642 sideburn:#303642 loral:white ring:gold wing:#4c5563 tail:slate,square,.9 on:twig",
  eurasian_jay:
    "jay #bd957f #d2ae98 vent:white rump:white throat:ivory forecrown:ivory stripe:taupe malar:black wing:black coverts:sky shoulder:#bd957f bars:navy panel:white tail:black,square,.9 eye:pearl legs:flesh",
  eurasian_magpie:
    "jay black white head:black chest:black vent:black thighs:black scapulars:white wing:cobalt panel:navy primaries:black shoulder:black tail:forest,long,1.45 tailtip:violet lean:6 on:grass",
  eurasian_nutcracker:
    "crow umber umber spots:white,body crown:sepia vent:white loral:ivory wing:black tail:black tailtip:white bill:black,spike,1.5 lean:-8 on:pine",
  eurasian_nuthatch:
    "nuthatch #7690b0 #e5ad6c vent:chestnut cheek:white chin:white eyeline:black backstripe:black wing:steel legs:tan bill:slate,chisel,1",
  eurasian_sparrowhawk:
    "hawk #5d6b7e white breast:peach barring:rust barring:rust,belly ear:cinnamon wing:#566476 tail:grey,square,1.25 tailbars:soot,.11 bill:slate,hook,.8 eye:orange on:pine",
  eurasian_tree_sparrow:
    "sparrow #a0703f #d9cfbd head:white crown:chestnut hindcrown:chestnut lore:black chin:black earspot:black wing:brown,buff bars:white backstreaks:black bill:black on:berries,orange",
  european_bee_eater:
    "beeeater #b55a2a turquoise throat:yellow cheek:yellow ringlet:black forehead:ivory eyeline:black mask:black scapulars:gold wing:teal coverts:rust tail:teal,pin",
  european_goldfinch:
    "finch tan ivory side:tan flank:sand head:white crown:black bridle:black muzzle:red lore:black wing:black coverts:yellow shoulder:black flash:yellow mirrors:white tail:black,notch,.85 bill:ivory,cone,1.15 legs:flesh on:blossom,lilac",
  european_honey_buzzard:
    "hawk #77624f ivory barring:umber barring:umber,belly head:#98a0aa wing:#6b5846 tail:taupe,round,1.15 tailband:sepia bill:soot,hook,.85 cere:slate eye:yellow lean:10 on:twig",
  european_robin:
    "robin #8b7650 ivory flank:sand throatside:silver breast:#e8742e face:#e8742e eye:sepia,1.1 on:post",
  european_roller:
    "jay #5cc1cf #72cdd6 mantle:cinnamon lore:soot scapulars:#c07a45 wing:#c07a45 coverts:turquoise shoulder:cobalt panel:turquoise primaries:navy tail:teal,square,.85 legs:horn lean:-14 on:wire",
  european_turtle_dove:
    "dove #a99484 ivory breast:#cfa9a6 head:#a9b0bc neckspot:white neckbar:black ring:rose wing:sepia,orange shoulder:cinnamon scapulars:cinnamon wingspots:orange backstreaks:black primaries:soot tail:soot,round tailtip:white eye:orange on:twig",
  goldcrest:
    "tit #8e9a58 #ded8bd face:#cdc9ac crown:black stripe:gold ring:ivory wing:soot,lime bars:white tail:moss,notch,.75 bill:black,fine,.75 eye:sepia,1 legs:tan on:pine",
  great_crested_grebe:
    "grebe #6b5c4e white flank:tan head:white crown:black lore:black crest:black,ragged tippet:rust,black wing:umber bill:pink eye:red",
  great_tit:
    "tit #86994a yellow keel:black head:black cheek:white bib:black wing:steel,pearl bars:white tail:slate tailedge:white",
  greater_flamingo:
    "flamingo #f8d0cf #f8d0cf neck:#f6bcbe head:#f6bcbe wing:#f7c4c4 coverts:#ee7f80 shoulder:#f8d0cf primaries:black tail:pink benttip:black",
  grey_heron:
    "heron #9ba5b0 pearl neck:#e2e3e2 streaks:black,foreneck head:white backstripe:black brow:black crest:black,plume shoulder:black primaries:soot plumes:white legs:tan on:marsh",
  greylag_goose:
    "goose #8d8373 #b8b0a2 head:#968b7b neck:#9d9383 streaks:umber,neck barring:taupe,flank stern:white wing:#7f7565,ivory shoulder:silver tail:pearl bill:orange ring:orange",
  griffon_vulture:
    "vulture #b98f5c #ad7f4e head:ivory neck:ivory ruff:cream streaks:buff wing:#b98f5c panel:sepia primaries:black tail:sepia,square,.8 bill:horn eye:gold",
  hawfinch:
    "finch umber #cfa58a vent:white head:#cf8c4e shawl:silver lore:black chin:black wing:navy coverts:ivory shoulder:umber tail:tan,square,.72 tailtip:white bill:slate,gros,1.25 eye:tan legs:flesh on:berries,crimson",
  hooded_crow:
    "crow #a9a8a6 #b2b0ad head:black heart:black bib:black wing:black,slate shoulder:black tail:black on:rock",
  house_sparrow:
    "sparrow #9a6a3c #c9c4b8 head:pearl nape:chestnut comma:chestnut crown:grey lore:black bib:black heart:black wing:brown,buff bar:white backstreaks:black bill:black on:post",
  lesser_whitethroat:
    "warbler #8d8577 ivory flank:#dccfbe head:#8e96a0 mask:slate throat:white wing:taupe tailedge:white legs:slate on:berries,plum",
  little_bustard:
    "bustard #c4a26c white barring:umber,mantle neck:black chest:black neckbar:white ringlet:white band:white head:#8a95a3 crown:tan wing:#c4a26c wingspots:umber panel:white tailbars:umber bill:grey,plain,.8",
  little_owl:
    "owl #7d6752 ivory streaks:umber streaks:umber,belly dots:ivory,neck disc:#c9bca6,umber wing:umber wingspots:white tailbars:sand eye:yellow,1.1 bill:lemon tail:umber,square,.7 legs:ivory on:post",
  long_tailed_tit:
    "tit black white belly:#efd3cf flank:#e8bfba head:white neck:white scapulars:#d9a5a0 wing:black,white tail:black,wedge,1.75 tailedge:white bill:black,stub,.55 ring:gold legs:black",
  moltonis_warbler:
    "warbler #8792a1 #dfae9e vent:ivory moustache:white ring:red wing:slate,ash tail:slate,round,1.1 tailedge:white legs:flesh lean:16",
  montagus_harrier:
    "soarer #8e99a6 white head:#8e99a6 chest:#98a2ad streaks:rust,belly wing:#9da7b2 primaries:black tail:grey,square,1.15 eye:yellow",
  mute_swan:
    "swan white white wing:white primaries:ivory tail:white,spiky,1.3 bill:#ee7434 knob:black look:14 reeds",
  northern_gannet:
    "booby white white head:#efd28c hindneck:#f3e0b0 lore:black ring:sky wing:white primaries:black tail:white,spiky eye:pearl",
  northern_goshawk:
    "hawk #66707c white barring:slate barring:slate,belly barring:slate,breast cap:soot ear:soot brow:white tail:grey,round,1.15 tailbars:soot,.11 eye:orange lean:5 on:pine",
  parrot_crossbill:
    "finch #b8432f #cc5238 vent:pearl ear:#9a4a38 wing:umber tail:sepia,notch,.8 bill:slate,cross,1.15 lean:6 on:pine",
  red_backed_shrike:
    "jay #a65a2e #f3dcd2 head:#a5b0bd hindneck:#a5b0bd throat:white cheek:white mask:black rump:grey wing:#9a5229,cinnamon primaries:sepia tail:black,round,.85 tailedge:white bill:black,shrike lean:-10 on:berries",
  red_kite:
    "soarer rust rust streaks:sepia,body head:pearl wing:umber coverts:rust primaries:black flash:white tail:#cf7336,fish,1.15 eye:lemon bill:gold",
  red_knot:
    "snipe taupe #c9713f head:#c9713f crown:brown vent:white wing:grey,ivory wingspots:rust backstreaks:black tail:grey bill:black,probe,.6 legs:moss look:-8 on:sand",
  red_legged_partridge:
    "quail #957c5e #e0ac68 breast:#a4adb8 flank:pearl barring:chestnut,flank streaks:black,band border:black gorget:white brow:white eyeline:black ring:red wing:#957c5e tail:rust bill:red legs:red",
  ruff: "lapwing tan white spray:rust,ruff,black chest:black neck:rust head:chestnut muzzle:orange ruff:rust wing:brown,buff wingspots:black bill:orange,probe,.55 billtip:sepia legs:orange",
  savis_warbler:
    "warbler #8f6c48 #dcc9a8 throat:ivory flank:tan brow:buff tail:brown,wedge,1.1 legs:flesh sing look:-8 lean:-22 on:reed",
  short_toed_treecreeper:
    "creeper #7d6448 ivory belly:sand streaks:cream,hindneck brow:cream wing:umber,buff chequer:buff backstreaks:cream on:trunk,#8a8574",
  snow_bunting:
    "lark black white head:white neck:white wing:white primaries:black scapulars:black shoulder:white tail:black,notch tailedge:white bill:black,cone,.85 legs:black on:rock",
  snowy_owl:
    "owl white white dots:soot,belly disc:white,pearl wing:white primaries:ivory wingspots:soot tail:white,square,.8 eye:yellow bill:black legs:white on:rock,pearl",
  squacco_heron:
    "bittern #d3a56c white neck:#e6c283 breast:#e6c283 head:#e6c283 streaks:umber,hindneck crest:cream,mane piping:umber lore:lime wing:white primaries:ivory scapulars:#c9976a tail:white bill:sky billtip:black legs:flesh",
  theklas_lark:
    "lark #978266 ivory streaks:sepia,breast brow:ivory ring:ivory malar:umber crest:#8a7458,bushy wing:umber,sand backstreaks:sepia tail:umber,notch,.85 tailedge:cinnamon bill:taupe,cone,1.1 on:rock",
  white_backed_woodpecker:
    "woodpecker black ivory belly:pink vent:rose streaks:black,flank head:white crown:red forehead:ivory malar:black bridle:black rump:white wing:black bars:white chequer:white tailedge:white bill:slate,chisel,1.1 on:trunk,pearl",
  white_stork: "stork white white lore:black wing:black coverts:white plumes:white tail:white",
  white_throated_dipper:
    "wren #4b4a50 sepia head:umber girdle:chestnut breast:white throat:white wing:soot,slate tail:soot,square,.62 bill:black,fine legs:taupe lean:-10 on:rock,slate",
  white_wagtail:
    "wagtail #9ba1a8 white head:white skullcap:black hindcrown:black nape:black bib:black heart:black wing:soot,white bars:white tail:black tailedge:white on:sand",
  wilsons_storm_petrel:
    "petrel sepia sepia rump:white vent:white wing:#3a322f coverts:taupe tail:black",
  yellowhammer:
    "sparrow #a37a42 yellow head:yellow skullcap:olive backstripe:olive earspot:olive band:#c9a238 streaks:rust,flank rump:rust wing:brown,buff backstreaks:black tail:umber,notch,1.1 tailedge:white bill:steel",
};

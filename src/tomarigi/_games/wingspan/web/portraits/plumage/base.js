// The base game, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const PLUMAGE = {
  acorn_woodpecker:
    "woodpecker black white band:black streaks:black,breast head:black throat:lemon forehead:white teardrop:white moustache:cream chin:black skullcap:red hindcrown:red eye:white flash:white bill:black",
  american_avocet:
    "wader white white head:#dc9c68 neck:#dc9c68 band:peach muzzle:ivory wing:black panel:white scapulars:white coverts:black tail:white bill:black,upturned",
  american_bittern:
    "bittern tan cream streaks:rust,foreneck streaks:rust crown:brown brow:buff malar:black wing:brown,buff wingspots:umber bill:horn legs:lime look:-38 lean:-14",
  american_coot:
    "duck #4a4e57 #565a63 head:black neck:black vent:white bill:white,spike,1.1 billtip:pearl shield:chestnut eye:red tail:soot,round,.7 reeds",
  american_crow: "crow black black wing:black,slate on:post",
  american_goldfinch:
    "finch yellow yellow forecrown:black vent:white rump:white wing:black,pearl bars:white shoulder:yellow tail:black,notch,.85 bill:orange,cone,.85 legs:flesh on:blossom,mauve",
  american_kestrel:
    "falcon rust cream breast:peach spots:black,flank face:white crown:steel skullcap:rust sideburn:black bridle:black wing:steel primaries:black wingspots:black backstreaks:black tail:rust tailband:black tailtip:white on:wire",
  american_oystercatcher:
    "plover umber white head:black neck:black band:black ring:red eye:yellow bar:umber bill:#e8482a,probe,.85 legs:pink look:10 on:rock",
  american_redstart:
    "warbler black white head:black breast:black side:orange wing:black panel:orange flash:orange tail:black,keel,1.1 tailbase:orange legs:black",
  american_robin:
    "thrush slate brick head:soot vent:white chin:white ring:white lore:soot eyeline:soot bill:gold tail:soot on:grass",
  american_white_pelican:
    "pelican white white lore:gold wing:white primaries:black tail:white bill:#f3a93c,pouch,1,orange",
  american_woodcock:
    "snipe taupe #dcae78 head:sand crown:sepia stripe:sand eyeline:umber wing:brown,buff scapulars:grey wingspots:sepia backstreaks:sepia tail:rust,round,.7 tailband:black eye:sepia,1.3 bill:flesh legs:flesh",
  anhinga:
    "cormorant black black wing:black,silver coverts:pearl wingspots:white backstreaks:white ring:teal tail:black,keel,1.4 tailtip:sand bill:gold,dagger,1.1 eye:red legs:horn on:bough",
  annas_hummingbird:
    "hummingbird green silver flank:leaf scales:green,flank head:#c92c68 bib:#c92c68 ear:#a82260 nape:green wing:#6b6470 on:flower,gold",
  ash_throated_flycatcher:
    "flycatcher taupe pearl belly:lemon crest:taupe,bushy wing:umber,ivory primaries:rust bars:ivory tail:rust on:bough lean:10",
  atlantic_puffin:
    "puffin black white head:black neck:black face:ivory eyeline:silver billplate:slate bill:#ea5a2a",
  bairds_sparrow:
    "lark tan white head:buff throat:white crown:umber stripe:gold earspot:umber malar:black streaks:black,band wing:umber,buff backstreaks:black bill:flesh,cone tail:umber,notch,.85",
  bald_eagle:
    "eagle sepia sepia head:white neck:white wing:sepia,brown tail:white bill:gold eye:lemon",
  baltimore_oriole:
    "blackbird black orange head:black bib:black rump:orange wing:black,white shoulder:orange bar:orange tail:black tailedge:orange bill:steel,spike,.85 legs:slate on:blossom,white",
  barn_owl:
    "owl #d6a95f white dots:tan,flank dots:grey,mantle disc:white,cinnamon,heart wing:#d0a05a scapulars:ash wingspots:grey tail:buff,square,.8 eye:sepia,.85 bill:peach legs:ivory on:post",
  barn_swallow:
    "swallow navy peach throat:rust forehead:rust necklace:navy scapulars:cobalt wing:navy tail:navy,fork,1.7",
  barred_owl:
    "owl #85725f ivory barring:brown,band barring:brown,neck streaks:brown,belly streaks:brown,side disc:#d5cdc0,umber wing:umber chequer:ivory wingspots:ivory tailbars:ivory bill:gold",
  barrows_goldeneye:
    "duck black white head:#30264f chest:white spur:black stern:black teardrop:white wing:black wingspots:white bill:black,duck,.7 eye:gold",
  bells_vireo:
    "warbler #8f9272 ivory head:ash throat:white flank:lemon spectacle:ivory wing:moss,ash bars:ivory bill:taupe,plain,.75 legs:slate lean:-10",
  belted_kingfisher:
    "kingfisher #5f83a6 white collar:white band:#5f83a6 crest:#5f83a6,ragged loral:white primaries:black tailbars:pearl",
  bewicks_wren:
    "wren brown pearl throat:white ear:taupe brow:white chequer:umber tail:brown,round,1.15 tailbars:sepia tailtip:white on:twig",
  black_bellied_whistling_duck:
    "whistler chestnut black chest:#a85a34 neck:ash head:ash crown:brown ring:white wing:chestnut coverts:ivory shoulder:chestnut primaries:black tail:black bill:#ee6a60",
  black_billed_magpie:
    "jay black white head:black chest:black vent:black thighs:black scapulars:white wing:teal panel:cobalt primaries:black shoulder:navy tail:forest,wedge,1.3 lean:2 on:post",
  black_chinned_hummingbird:
    "hummingbird #5b8757 ivory flank:ash cap:moss bib:violet throat:black wing:#6b6470 lean:8 on:flower,rose",
  black_crowned_night_heron:
    "bittern #24323f ivory neck:ivory head:white crown:#24323f crest:white,plume wing:#a8b0b8 shoulder:#a8b0b8 eye:red,1.25 on:bough bill:black,dagger,.75",
  black_necked_stilt:
    "wader black white cap:black loral:white wing:black tail:pearl bill:black,needle,1.05 legs:#ee8090 eye:crimson lean:-8",
  black_skimmer:
    "tern black white cap:black forehead:white hindneck:black wing:black tail:white,notch bill:red,skimmer,1.3 blade:black legs:red",
  black_tern:
    "flier slate black head:black neck:black vent:white wing:grey tail:grey,notch,.8 bill:black,dagger,.6 look:14",
  black_vulture:
    "vulture black black head:#77787b neck:#6c6d70 barring:soot,neck ruff:black flash:black primaries:grey tail:black,square,.8 bill:ash,hook,1.6 legs:pearl on:post",
  blue_gray_gnatcatcher:
    "warbler steel white brow:steel loral:black ring:white wing:slate,pearl tail:black,round,1.35 tailedge:white legs:black lean:14",
  blue_grosbeak:
    "finch cobalt cobalt lore:black chin:black wing:navy,steel bar:chestnut bars:cinnamon bill:slate,gros,1,silver legs:soot",
  blue_jay:
    "jay #6a92d8 ivory breast:pearl face:white throat:white eyeline:black bridle:black necklace:black crest:#6a92d8,swept wing:blue chequer:navy bars:white waxtips:white tail:blue,round tailbars:navy tailtip:white",
  blue_winged_warbler:
    "warbler lime yellow head:yellow nape:lime eyeline:black vent:white wing:steel bars:white bill:black lean:8",
  bobolink:
    "lark black black nape:cream hindcrown:cream rump:white scapulars:white wing:black,sand tail:black,spiky bill:black,cone legs:umber lean:-16 sing on:grass",
  brant:
    "goose #6a5e53 pearl flank:ash head:black neck:black chest:black stern:white streaks:white,collar wing:umber,taupe tail:black bill:black,duck,.65",
  brewers_blackbird:
    "blackbird #22343a #22343a head:plum eye:lemon bill:black,spike,.8 on:sand lean:10",
  broad_winged_hawk:
    "hawk umber ivory breast:cinnamon barring:rust malar:sepia wing:umber,taupe tail:black,square,.9 tailbars:white,.11 on:twig",
  bronzed_cowbird:
    "blackbird #34302b #34302b wing:navy eye:red bill:black,cone,1.35 tail:navy,square,.8 look:12 on:grass",
  brown_headed_cowbird:
    "lark #232f33 #232f33 head:brown neck:brown bill:soot,cone,1.1 legs:black lean:-10 on:post",
  brown_pelican:
    "pelican #8a8782 umber neck:white hindneck:chestnut head:white crown:lemon wing:grey,pearl primaries:sepia bill:#c9a78c,pouch,1,bronze eye:ivory",
  burrowing_owl:
    "burrower #987650 cream barring:brown band:brown spots:cream,band disc:sand,brown wingspots:cream chequer:cream tailbars:cream eye:yellow",
  bushtit:
    "tit ash #d5cbbb crown:taupe wing:taupe tail:taupe,round,1.35 bill:black,stub,.7 eye:lemon,.75 legs:black lean:-6",
  california_condor:
    "vulture black black head:#ee9668 neck:#e58a86 forehead:soot ruff:black bars:white panel:silver eye:red legs:flesh",
  california_quail:
    "quail taupe buff neck:grey breast:steel flank:brown scales:sepia,belly streaks:white,flank dots:black,hindneck head:taupe border:white ear:umber crown:chestnut forehead:cream gorget:black lore:black brow:white crest:black,topknot tail:slate",
  canada_goose:
    "goose #86735c #bfae96 chest:#e0d6c2 flank:#a8957a stern:white head:black neck:black chinstrap:white wing:#75624c,sand tail:black",
  canvasback:
    "duck ivory ivory chest:black stern:black head:chestnut neck:chestnut muzzle:umber wing:pearl primaries:grey tail:black bill:black,duck,1.15 eye:red reeds",
  carolina_chickadee:
    "tit grey ivory flank:cream cheek:white cap:black bib:black wing:slate,silver on:berries",
  carolina_wren:
    "wren rust buff throat:white ear:sand brow:white chequer:umber bar:rust tail:rust tailbars:umber sing look:-10",
  cassins_finch:
    "finch taupe ivory head:#c98585 breast:pink ear:taupe crest:crimson,bushy crown:crimson wing:umber,pink backstreaks:sepia tail:umber,notch bill:ash,cone,1.1 on:pine",
  cassins_sparrow:
    "sparrow #a0937f ivory breast:pearl crown:brown brow:ivory malar:taupe spots:umber,mantle wing:taupe,ivory wingspots:brown tail:taupe,round,1.1 sing look:-14 on:wire",
  cedar_waxwing:
    "finch #b08c66 lemon breast:#c9a173 head:#c99a64 vent:white rump:grey crest:#c99a64,swept visor:black chin:black wing:grey primaries:slate panel:grey waxtips:red tail:slate,square,.85 tailtip:yellow bill:black,stub legs:black on:berries",
  cerulean_warbler:
    "warbler #569fd6 white necklace:navy streaks:slate,flank lore:navy wing:slate,sky bars:white backstreaks:navy tail:slate,notch,.85 legs:soot",
  chestnut_collared_longspur:
    "lark tan black vent:white face:cream throat:buff nape:chestnut crown:black brow:white eyeline:black earspot:black wing:umber,buff backstreaks:sepia tailedge:white bill:grey,cone legs:taupe",
  chihuahuan_raven:
    "crow black black throat:black hackles:black bill:black,stout,1.05 tail:black,wedge,1.1 lean:-8 on:sand look:-10",
  chimney_swift: "swift #504a47 #67605a throat:ash wing:#45403f tail:sepia,spiky",
  chipping_sparrow:
    "sparrow tan pearl head:silver throat:white crown:rust brow:white eyeline:black wing:umber,sand bars:ivory backstreaks:sepia bill:soot,cone,.85 on:pine",
  clarks_grebe:
    "grebe soot white flank:grey head:white crown:black hindcrown:black eye:red wing:slate",
  clarks_nutcracker:
    "crow #b2b4b4 #bfc0be muzzle:ivory vent:white wing:black panel:white tail:black tailedge:white bill:black,spike,1.35 on:pine",
  common_grackle:
    "blackbird bronze bronze head:#2c3f85 neck:#2c3f85 band:#2c3f85 wing:plum tail:plum,keel,1.25 eye:lemon bill:black,stout,.95 on:grass lean:10",
  common_loon:
    "diver black white flank:black belly:black head:#1d2b2c neck:#1d2b2c streaks:white,collar wing:black backstreaks:white shoulder:soot bill:black,dagger,.72 eye:red chequer:white tail:black chick:#5a534e",
  common_merganser:
    "diver black white chest:white neck:#173f33 head:#173f33 stern:grey wing:white primaries:black shoulder:white tail:grey bill:red",
  common_nighthawk:
    "flier #6d6357 pearl barring:sepia,body throat:white brow:sand wing:umber primaries:sepia flash:white tail:sepia,notch tailband:white eye:sepia,1.2",
  common_raven:
    "crow black black hackles:black wing:#262b3d,slate bill:black,stout,1.3 tail:black,wedge,1.2 on:rock",
  common_yellowthroat:
    "warbler olive yellow belly:cream vent:yellow crown:olive brow:pearl ear:black mask:black forehead:black legs:flesh lean:6 on:reed",
  coopers_hawk:
    "hawk slate ivory face:peach barring:rust breast:peach barring:rust,breast crown:soot eye:red tail:grey,round,1.25 tailbars:soot,.11 tailtip:white",
  dark_eyed_junco:
    "sparrow slate white head:#4d5562 breast:#565f6d flank:slate wing:slate tail:soot tailedge:white bill:pink,cone,.85 on:pine lean:10",
  dickcissel:
    "finch taupe pearl head:grey breast:yellow brow:yellow moustache:yellow bib:black chin:white wing:umber,sand shoulder:rust bar:rust backstreaks:sepia sing on:wire",
  double_crested_cormorant:
    "cormorant black black chin:orange lore:orange crest:black,wispy wing:#3d382f,black eye:teal",
  downy_woodpecker:
    "woodpecker black white head:white neck:white hindneck:black scapulars:white crown:black mask:black moustache:black hindcrown:red wing:black shoulder:black chequer:white tailedge:white bill:soot,chisel,.62",
  eastern_bluebird:
    "finch blue white breast:rust flank:cinnamon throat:rust wing:blue primaries:navy tail:blue,notch,.85 bill:black,fine,.85 legs:black on:post",
  eastern_kingbird:
    "flycatcher #4d535d white cap:black wing:soot,silver tail:black tailtip:white on:wire",
  eastern_phoebe:
    "flycatcher taupe ivory cap:umber side:ash belly:cream wing:umber,ash bill:black,fine lean:8",
  eastern_screech_owl:
    "owl #b4683a ivory streaks:sepia barring:rust disc:#d49a6a,sepia horns:3.4 wing:rust chequer:umber bar:white tail:rust,square,.75 eye:yellow,1.15 on:twig",
  ferruginous_hawk:
    "hawk rust white head:pearl throat:white crown:sand eyeline:brown barring:rust,belly thighs:chestnut wing:taupe,peach coverts:rust backstreaks:umber tail:ivory on:rock",
  fish_crow: "crow #222a38 #222a38 bill:black,stout,.85 sing look:-10 lean:6 on:sand",
  forsters_tern:
    "flier pearl white neck:white cap:black wing:#d3d9de primaries:silver tail:pearl,fork,1.4 bill:orange,dagger,.68 billtip:black look:14",
  franklins_gull:
    "gull white #fbeeea head:black ring:white scapulars:slate wing:#76828f primaries:black mirrors:white tail:white bill:crimson,gull,.85 legs:crimson on:sand",
  golden_eagle:
    "eagle umber sepia nape:#c8923c hindneck:#c8923c hindcrown:#c8923c streaks:brown,hindneck wing:sepia,brown coverts:brown tail:umber tailbars:taupe eye:brown on:rock",
  grasshopper_sparrow:
    "sparrow tan cream head:buff breast:buff crown:sepia stripe:cream loral:orange earspot:brown ring:ivory wing:umber,buff backstreaks:chestnut tail:umber,spiky,.7 bill:flesh,cone,1.1 on:grass",
  gray_catbird:
    "thrush #77808a #8d959c skullcap:black forecrown:black vent:chestnut tail:black,round,1.25 legs:soot bill:black lean:20 on:berries,plum",
  great_blue_heron:
    "heron #7d8fa5 #8794a3 neck:#aaa3a6 streaks:soot,foreneck head:white brow:black crest:black,plume shoulder:soot thighs:rust primaries:slate plumes:pearl legs:taupe",
  great_crested_flycatcher:
    "flycatcher moss yellow neck:moss breast:#a9aeae throat:#a9aeae ear:taupe crest:bronze,bushy wing:umber,ivory primaries:rust bars:ivory tail:rust bill:sepia,plain,1.05",
  great_egret:
    "heron white white lore:lime wing:white primaries:ivory tail:white,spiky,1.4 legs:black on:marsh",
  great_horned_owl:
    "owl #7d6650 buff barring:umber bib:white disc:cinnamon,sepia horns:6.4 wing:brown,sand chequer:sepia wingspots:sepia tailbars:sepia eye:yellow bill:soot",
  greater_prairie_chicken:
    "grouse tan cream barring:umber,body throat:buff eyeline:umber brow:orange crest:umber,pinnae sac:orange wing:brown chequer:cream backstreaks:cream tail:sepia,round",
  greater_roadrunner:
    "roadrunner umber ivory neck:sand streaks:sepia,neck streaks:sepia,breast streaks:ivory,mantle eyeline:sky earspot:orange crest:sepia,ragged wing:bronze,ivory backstreaks:ivory tail:bronze,round tailtip:white eye:lemon",
  green_heron:
    "bittern #35605a grey neck:#84402f breast:#84402f head:#84402f streaks:white,foreneck chin:white crown:#1f4540 loral:yellow wing:#35605a,sand legs:orange lean:16 on:bough",
  hermit_thrush:
    "thrush #8b7352 ivory flank:ash breast:cream spots:sepia,breast malar:umber ring:ivory primaries:rust tail:rust bill:umber,plain,.85,flesh legs:flesh lean:12 on:bough",
  hooded_merganser:
    "diver black #b5733f chest:white spur:black head:black neck:black crest:black,hood sail:white wing:black,pearl tail:umber,spiky,1.3 bill:black,saw,.75 eye:gold",
  hooded_warbler:
    "warbler olive yellow head:black neck:black ear:yellow mask:yellow forehead:yellow tailedge:white eye:sepia,1.1 legs:flesh lean:-8",
  horned_lark:
    "lark #b3937a white face:lemon throat:lemon forecrown:black forehead:lemon lore:black sideburn:black band:black crest:black,horn wing:brown,sand tail:sepia tailedge:white bill:slate,fine,.85 legs:black on:sand",
  house_finch:
    "finch taupe ivory streaks:brown head:#cf4440 breast:#d9544a nape:#9c6f5e ear:#9c6f5e rump:red wing:umber,sand bars:sand tail:umber,notch bill:taupe lean:8",
  house_wren:
    "wren #86694c #cdbb9f barring:tan,vent brow:sand ring:buff chequer:sepia tail:brown,round,.85 tailbars:sepia on:post",
  inca_dove:
    "dove #b8a998 #ded0c4 scales:umber,body wing:#b0a08e,sepia primaries:chestnut tail:taupe,round,.95 tailedge:white eye:crimson legs:pink on:sand",
  indigo_bunting:
    "finch #2f6fd6 #2f7bd6 head:cobalt lore:navy wing:navy,blue coverts:blue tail:navy,notch,.9 bill:slate,cone,.9,silver legs:soot sing look:-10",
  juniper_titmouse: "tit #9c9b95 #c6c4bc crest:#9c9b95 wing:#83827d bill:slate on:berries,steel",
  killdeer:
    "plover #977b58 white collar:white necklace:black lowband:black forecrown:black forehead:white brow:white moustache:sepia eye:crimson rump:cinnamon tail:cinnamon,round,1.15 tailband:black",
  king_rail:
    "rail brown #c97d42 belly:umber barring:white,belly ear:grey chin:ivory loral:buff wing:brown,buff coverts:rust backstreaks:sepia look:8",
  lazuli_bunting:
    "finch #3fa3d9 white breast:#dd9450 head:#3fa3d9 lore:black wing:soot,sky bar:white bars:white tail:slate,notch bill:soot,cone,.85 legs:soot lean:12",
  lincolns_sparrow:
    "sparrow #8f7c5a white head:grey breast:buff throat:ivory streaks:sepia,breast crown:brown stripe:grey eyeline:umber moustache:buff ring:buff wing:brown,sand backstreaks:black lean:12 on:bough",
  loggerhead_shrike:
    "jay #9ca6af white mask:black wing:black scapulars:silver flash:white tail:black,round,.9 tailedge:white bill:black,shrike on:wire",
  mallard:
    "duck #a39a8c #d3d3cd chest:#6e3d2c neck:#17704a neckring:white head:#17704a stern:black wing:#968d80 panel:cobalt tail:white bill:#e6c53c reeds",
  mississippi_kite:
    "falcon #7e8893 silver head:pearl lore:black ring:black wing:slate panel:pearl primaries:black tail:black,notch eye:red cere:slate legs:orange on:twig",
  mountain_bluebird:
    "finch #4ea3ec #a3cff0 belly:pearl wing:#3f8fe0 primaries:cobalt tail:blue,notch,.9 bill:black,fine,.85 legs:black lean:14 on:rock",
  mountain_chickadee:
    "tit grey pearl flank:ash cheek:white cap:black brow:white bib:black wing:slate,silver lean:10 on:pine",
  mourning_dove:
    "dove #ab967d #dcbc9f crown:ash earspot:soot ring:sky wing:#a08c75 wingspots:sepia primaries:slate tail:taupe,wedge,1.2 tailedge:white",
  northern_bobwhite:
    "quail rust ivory band:rust scales:sepia streaks:rust,flank spots:white,hindneck face:white throat:white crown:umber eyeline:black ear:sepia necklace:black wing:brown,buff wingspots:sepia tail:grey,round,.7",
  northern_cardinal:
    "finch #c22f2d red head:red muzzle:black crest:red wing:crimson tail:crimson,round,1.25 bill:#f0653a,gros,.9 legs:flesh lean:6",
  northern_flicker:
    "woodpecker #a3876a cream spots:black head:sand crown:grey hindcrown:red moustache:black necklace:black rump:white barring:sepia,mantle wing:#a3876a chequer:sepia backstreaks:sepia flash:gold tailbase:gold bill:soot,curved,1.25",
  northern_harrier:
    "hawk #98a2ac white breast:silver head:#98a2ac dots:cinnamon,belly rump:white primaries:black tail:grey,square,1.2 tailbars:slate eye:yellow lean:16 on:post",
  northern_mockingbird:
    "thrush #96999a ivory breast:pearl lore:soot wing:soot,silver bars:white flash:white tail:soot,round,1.4 tailedge:white eye:horn legs:soot lean:14 sing on:berries",
  northern_shoveler:
    "duck soot #a4502a chest:white stern:black head:#1b5142 neck:#1b5142 wing:soot,pearl coverts:#8fb6da panel:green tail:white bill:black,shovel eye:gold reeds",
  osprey:
    "eagle umber white head:white neck:white eyeline:sepia mask:sepia skullcap:taupe streaks:tan,band wing:sepia,taupe tail:taupe tailbars:sepia bill:black,hook,1.1 cere:steel legs:silver eye:yellow",
  painted_bunting:
    "finch lime red head:#3a55c8 throat:red ring:red rump:red wing:green primaries:bronze tail:chestnut,notch,.9 bill:grey,cone,.9",
  painted_whitestart:
    "warbler black black belly:red under:red breast:black vent:white crescent:white wing:black coverts:white shoulder:black tail:black,keel,1.1 tailedge:white legs:black lean:8 on:pine",
  peregrine_falcon:
    "falcon slate ivory barring:soot,belly barring:soot,flank cap:#303642 sideburn:#303642 ring:gold wing:slate,grey primaries:soot tailbars:soot bill:slate,hook,.9 on:rock",
  pied_billed_grebe:
    "diver #7b6a57 #a58f70 stern:white head:taupe chin:black ring:white bill:ivory,stout,.66 billband:black tail:taupe,round,.6 reeds",
  pileated_woodpecker:
    "woodpecker black black head:white neckstripe:white mask:black moustache:crimson crown:red crest:red,swept flash:white eye:gold bill:slate,chisel,1.2",
  pine_siskin:
    "finch #9a8664 ivory streaks:umber,body streaks:umber,neck wing:sepia,lemon bars:cream flash:yellow backstreaks:sepia tail:sepia,notch,.8 tailbase:yellow bill:taupe,spike,.65 lean:12 on:pine",
  prothonotary_warbler:
    "warbler olive gold head:#f9bf1c vent:white rump:steel wing:steel tail:slate,square,.85 bill:black,fine,1.25 legs:soot on:bough lean:-6",
  purple_gallinule:
    "rail #3e7f62 #4a3fa5 head:#4a3fa5 neck:#4448b0 vent:white wing:#4b8754 shoulder:teal bill:red,stout,.85 billtip:yellow shield:sky legs:yellow eye:red",
  purple_martin:
    "swallow #30306b #2e2c5c wing:black scapulars:violet tail:black,fork,1.15 bill:black,stub lean:-12 on:post",
  pygmy_nuthatch:
    "nuthatch steel cream cheek:white throat:white cap:taupe eyeline:umber wing:slate bill:soot,chisel,.7",
  red_bellied_woodpecker:
    "woodpecker black #e2d8c6 belly:peach head:#e2d8c6 crown:#e8432b nape:#e8432b barring:white,mantle wing:black chequer:white backstreaks:white tailbars:white bill:black",
  red_breasted_merganser:
    "diver black silver chest:#b5835a spots:sepia,chest neck:#1a3d36 neckring:white head:#1a3d36 crest:#1a3d36,wispy wing:black coverts:white panel:white tail:grey bill:#e2502e,saw,1.1 eye:red",
  red_breasted_nuthatch:
    "nuthatch steel cinnamon face:white cheek:white crown:black brow:white eyeline:black wing:#637b96 bill:soot,chisel,.72",
  red_cockaded_woodpecker:
    "woodpecker black white spots:black,flank cheek:white cap:black ear:white malar:black barring:white,mantle wing:black chequer:white tailedge:white bill:black,chisel,.8 on:trunk,#a26f4c backstreaks:white",
  red_crossbill:
    "finch #b9482f #cf5b3c ear:chestnut vent:ash wing:sepia tail:sepia,notch,.75 bill:soot,cross on:pine lean:6",
  red_eyed_vireo:
    "warbler olive white flank:cream crown:slate brow:white eyeline:soot eye:red bill:slate,plain legs:steel lean:-6",
  red_headed_woodpecker:
    "woodpecker #212739 white head:#bd1f2d neck:#bd1f2d rump:white wing:white coverts:#212739 primaries:black bill:silver on:trunk,ash",
  red_shouldered_hawk:
    "hawk brown cinnamon head:tan barring:cream wing:sepia chequer:white shoulder:rust bar:rust tail:black tailbars:white",
  red_tailed_hawk:
    "hawk #70513a cream head:brown chin:ivory streaks:sepia,lowband streaks:umber,flank wing:umber,tan backstreaks:sand tail:#c25a2a,round,1.05 lean:6 on:post",
  red_winged_blackbird:
    "blackbird black black shoulder:red bar:gold tail:black,round,.9 sing look:-8",
  ring_billed_gull:
    "gull white white scapulars:silver wing:#b3bdc6 primaries:black mirrors:white tail:white billband:black eye:lemon on:post",
  rose_breasted_grosbeak:
    "finch black white head:black neck:black heart:#df3350 rump:white wing:black bars:white flash:white bill:ivory,gros legs:slate",
  roseate_spoonbill:
    "ibis pink pink neck:white head:#cfd6ac wing:#f19aaa shoulder:#d9405e bar:#d9405e tail:orange bill:#b9b5a0,spoon eye:red legs:rose look:8",
  ruby_crowned_kinglet:
    "tit #8d9260 #d9d6b4 skullcap:red ring:white wing:soot,lemon bars:white tail:soot,notch,.75 bill:black,fine,.7 legs:sepia on:pine",
  ruby_throated_hummingbird:
    "hummingbird #35944f white flank:leaf throat:#d81f35 bib:#d81f35 lore:black wing:#6b6470 tail:soot,notch,1.1 on:flower,orange",
  ruddy_duck:
    "duck #a8492a #b05530 vent:white head:black cheek:white chin:white wing:#97432a tail:sepia,spiky,1.45 bill:#5db4ec,duck,.9 reeds",
  sandhill_crane:
    "crane #a3a6a8 #adb0b1 cheek:white chin:white forecrown:red lore:red wing:#9c9c9a,tan wingspots:tan tail:grey,spiky",
  savannah_sparrow:
    "sparrow tan white streaks:umber crown:umber stripe:ivory brow:cream loral:yellow eyeline:umber moustache:ivory malar:umber wing:umber,buff backstreaks:black tail:umber,notch,.8 bill:flesh,cone,.9 on:post",
  says_phoebe:
    "flycatcher #948a7d #b5aa9b belly:#dd9a5f lore:soot wing:taupe,ash tail:black bill:black,fine on:rock lean:18",
  scaled_quail:
    "quail #9aa0a4 #d9cdb4 neck:silver breast:silver scales:soot,body head:ash crest:ivory,bushy wing:#9a9080 backstreaks:white tail:grey on:sand",
  scissor_tailed_flycatcher:
    "flycatcher silver white head:pearl throat:white belly:peach side:#ee7d62 lore:grey wing:soot,silver tail:black,fork,1.8 tailbase:white lean:14 on:wire",
  snowy_egret:
    "heron white white lore:yellow crest:white,wispy plumes:white wing:white primaries:ivory tail:white,spiky bill:black,dagger legs:black,yellow lean:8 on:sand",
  song_sparrow:
    "sparrow brown ivory head:ash throat:white streaks:chestnut pin:sepia crown:chestnut stripe:ash eyeline:chestnut moustache:ivory malar:sepia wing:chestnut,sand backstreaks:sepia tail:brown,round,1.1 sing look:-16 lean:-6",
  spotted_owl:
    "owl umber brown spots:ivory,body disc:#ab8c69,sepia wing:umber wingspots:white chequer:sand tailbars:sand on:pine",
  spotted_sandpiper:
    "plover #93805f white spots:sepia brow:white eyeline:umber wingspots:umber bill:orange,probe,.52 billtip:sepia legs:horn lean:14 on:rock",
  spotted_towhee:
    "sparrow black white flank:rust head:black neck:black band:black vent:buff wing:black wingspots:white tail:black,round,1.2 tailedge:white eye:red bill:black lean:18 on:sand",
  spragues_pipit:
    "lark tan ivory head:buff breast:buff crown:tan streaks:umber,band streaks:umber,mantle wing:umber,cream bars:ivory backstreaks:sepia tailedge:white bill:taupe,fine eye:sepia,1.15 lean:-12",
  stellers_jay:
    "jay #33384a #2f6fc0 head:black neck:black band:#33384a rump:blue loral:sky crest:black wing:cobalt,blue chequer:navy tail:cobalt,round tailbars:navy on:pine",
  swainsons_hawk:
    "hawk #62503f ivory breast:chestnut throat:white forehead:white wing:umber,taupe primaries:sepia tail:grey tailbars:soot lean:8 on:grass",
  tree_swallow:
    "swallow #1d7fa8 white cap:#1d7fa8 lore:black wing:soot shoulder:teal tail:soot,notch on:bough lean:-8",
  trumpeter_swan: "swan white white lore:black wing:white primaries:ivory tail:white,spiky",
  tufted_titmouse:
    "tit #8a97a6 white flank:peach loral:ivory lore:ivory forehead:black crest:#8a97a6 wing:slate,grey",
  turkey_vulture:
    "vulture sepia sepia head:#cf4a4a neck:#c04848 ruff:black wing:sepia,taupe legs:flesh on:bough",
  vauxs_swift:
    "swift #6b5f54 #a3978a throat:pearl breast:ash rump:ash wing:#574d45 tail:umber,spiky,.85 lean:-22",
  violet_green_swallow:
    "swallow green white face:white cheek:white crown:green rump:violet wing:plum shoulder:green tail:plum,notch,.85 lean:-16 on:twig",
  western_meadowlark:
    "lark tan yellow flank:cream vent:ivory streaks:sepia,flank head:sand throat:yellow ear:ash crown:umber brow:cream loral:yellow eyeline:umber band:black wing:brown,buff chequer:sepia backstreaks:sepia tail:brown,square,.75 tailedge:white bill:slate,spike,1.15 sing look:-14 lean:-14 on:post",
  western_tanager:
    "finch black yellow neck:yellow head:orange muzzle:#e2452c forecrown:#e2452c rump:yellow wing:black bar:yellow bars:ivory bill:horn,cone,1.2 legs:slate on:pine lean:10",
  white_breasted_nuthatch:
    "nuthatch #8aa0b8 white head:white vent:rust skullcap:black forecrown:black hindcrown:black wing:slate,silver bill:slate,chisel,1",
  white_crowned_sparrow:
    "sparrow taupe silver head:silver flank:sand crown:black stripe:white brow:white eyeline:black wing:brown,sand bars:white backstreaks:umber bill:orange,cone,.9 lean:-8 on:berries",
  white_faced_ibis:
    "ibis #6f3028 #73342b muzzle:white lore:rose ring:rose wing:#33604f,plum shoulder:plum eye:red legs:crimson",
  white_throated_swift:
    "swift black black throat:white heart:white foreneck:white vent:white cheek:white wing:black panel:soot tail:black,fork,1.4 lean:14",
  whooping_crane:
    "crane white white crown:crimson moustache:black lore:black wing:white primaries:black tail:white,spiky bill:horn legs:black on:shallows",
  wild_turkey:
    "turkey #4c3c2c #3f342c scales:#b07a3c,body neck:#c9494d head:#9fc0dc wattle:red wing:bronze,cinnamon primaries:pearl chequer:sepia plumes:black tail:chestnut,fan tailbars:sepia,.04 tailband:black tailtip:buff",
  willet:
    "wader #9a9283 ivory neck:#b5ae9f barring:taupe,breast barring:taupe,flank loral:white ring:white wingspots:umber flash:white primaries:black bill:slate,probe,.85 legs:grey on:sand",
  wilsons_snipe:
    "snipe umber white breast:sand head:buff streaks:umber,breast barring:umber,flank crown:sepia stripe:cream eyeline:umber moustache:brown wing:umber,buff backstreaks:cream tail:rust tailband:black on:marsh",
  wood_duck:
    "duck #2c3a3a #dcc088 chest:#7a2f30 dots:white,chest spur:white stern:plum neck:#26304a neckring:white head:#26304a crown:forest throat:white crest:forest,mane piping:white ring:red wing:navy,teal tail:forest,round,1.05 bill:#e4533a,duck,.8 eye:red",
  wood_stork:
    "ibis white white neck:#77716c dots:soot,neck head:#5b5653 forecrown:black wing:white primaries:black tail:black bill:#8c7c66,heavy legs:soot look:12 lean:-10",
  yellow_bellied_sapsucker:
    "woodpecker black lemon streaks:soot,flank head:white band:black mask:black malar:black throat:red crown:black forecrown:red barring:cream,mantle wing:black coverts:white shoulder:black chequer:black mirrors:white bill:black,chisel,.85 on:trunk,pearl",
  yellow_billed_cuckoo:
    "cuckoo #927d62 white ring:gold primaries:rust tail:soot,wedge,1.1 tailbars:white,.12 bill:soot,stout,.8,gold",
  yellow_breasted_chat:
    "thrush moss yellow belly:white cap:#656a5e moustache:white spectacle:white lore:black tail:moss,round,1.25 bill:black,stout,.62 legs:slate lean:8",
  yellow_headed_blackbird:
    "blackbird black black head:gold neck:gold breast:gold lore:black ring:black flash:white bar:white tail:black,round,.9",
  yellow_rumped_warbler:
    "warbler #74849a white streaks:black,breast streaks:black,flank side:yellow rump:yellow mask:black brow:white skullcap:yellow throat:white wing:soot,silver bars:white backstreaks:black legs:black on:berries,silver",
};

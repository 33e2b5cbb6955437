// The songbirds, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const SONGBIRDS = {
  american_crow: "crow black black wing:black,slate on:post",
  american_goldfinch:
    "finch yellow yellow forecrown:black vent:white rump:white wing:black,pearl bars:white shoulder:yellow tail:black,notch,.85 bill:orange,cone,.85 legs:flesh on:blossom,mauve",
  american_redstart:
    "warbler black white head:black breast:black side:orange wing:black panel:orange flash:orange tail:black,keel,1.1 tailbase:orange legs:black",
  american_robin:
    "thrush slate brick head:soot vent:white chin:white ring:white lore:soot eyeline:soot bill:gold tail:soot on:grass",
  ash_throated_flycatcher:
    "flycatcher taupe pearl belly:lemon crest:taupe,bushy wing:umber,ivory primaries:rust bars:ivory tail:rust on:bough lean:10",
  bairds_sparrow:
    "lark tan white head:buff throat:white crown:umber stripe:gold earspot:umber malar:black streaks:black,band wing:umber,buff backstreaks:black bill:flesh,cone tail:umber,notch,.85",
  baltimore_oriole:
    "blackbird black orange head:black bib:black rump:orange wing:black,white shoulder:orange bar:orange tail:black tailedge:orange bill:steel,spike,.85 legs:slate on:blossom,white",
  barn_swallow:
    "swallow navy peach throat:rust forehead:rust necklace:navy scapulars:cobalt wing:navy tail:navy,fork,1.7",
  bells_vireo:
    "warbler #8f9272 ivory head:ash throat:white flank:lemon spectacle:ivory wing:moss,ash bars:ivory bill:taupe,plain,.75 legs:slate lean:-10",
  bewicks_wren:
    "wren brown pearl throat:white ear:taupe brow:white chequer:umber tail:brown,round,1.15 tailbars:sepia tailtip:white on:twig",
  black_billed_magpie:
    "jay black white head:black chest:black vent:black thighs:black scapulars:white wing:teal panel:cobalt primaries:black shoulder:navy tail:forest,wedge,1.3 lean:2 on:post",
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
  brewers_blackbird:
    "blackbird #22343a #22343a head:plum eye:lemon bill:black,spike,.8 on:sand lean:10",
  bronzed_cowbird:
    "blackbird #34302b #34302b wing:navy eye:red bill:black,cone,1.35 tail:navy,square,.8 look:12 on:grass",
  brown_headed_cowbird:
    "lark #232f33 #232f33 head:brown neck:brown bill:soot,cone,1.1 legs:black lean:-10 on:post",
  bushtit:
    "tit ash #d5cbbb crown:taupe wing:taupe tail:taupe,round,1.35 bill:black,stub,.7 eye:lemon,.75 legs:black lean:-6",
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
  chipping_sparrow:
    "sparrow tan pearl head:silver throat:white crown:rust brow:white eyeline:black wing:umber,sand bars:ivory backstreaks:sepia bill:soot,cone,.85 on:pine",
  clarks_nutcracker:
    "crow #b2b4b4 #bfc0be muzzle:ivory vent:white wing:black panel:white tail:black tailedge:white bill:black,spike,1.35 on:pine",
  common_grackle:
    "blackbird bronze bronze head:#2c3f85 neck:#2c3f85 band:#2c3f85 wing:plum tail:plum,keel,1.25 eye:lemon bill:black,stout,.95 on:grass lean:10",
  common_raven:
    "crow black black hackles:black wing:#262b3d,slate bill:black,stout,1.3 tail:black,wedge,1.2 on:rock",
  common_yellowthroat:
    "warbler olive yellow belly:cream vent:yellow crown:olive brow:pearl ear:black mask:black forehead:black legs:flesh lean:6 on:reed",
  dark_eyed_junco:
    "sparrow slate white head:#4d5562 breast:#565f6d flank:slate wing:slate tail:soot tailedge:white bill:pink,cone,.85 on:pine lean:10",
  dickcissel:
    "finch taupe pearl head:grey breast:yellow brow:yellow moustache:yellow bib:black chin:white wing:umber,sand shoulder:rust bar:rust backstreaks:sepia sing on:wire",
  eastern_bluebird:
    "finch blue white breast:rust flank:cinnamon throat:rust wing:blue primaries:navy tail:blue,notch,.85 bill:black,fine,.85 legs:black on:post",
  eastern_kingbird:
    "flycatcher #4d535d white cap:black wing:soot,silver tail:black tailtip:white on:wire",
  eastern_phoebe:
    "flycatcher taupe ivory cap:umber side:ash belly:cream wing:umber,ash bill:black,fine lean:8",
  fish_crow: "crow #222a38 #222a38 bill:black,stout,.85 sing look:-10 lean:6 on:sand",
  grasshopper_sparrow:
    "sparrow tan cream head:buff breast:buff crown:sepia stripe:cream loral:orange earspot:brown ring:ivory wing:umber,buff backstreaks:chestnut tail:umber,spiky,.7 bill:flesh,cone,1.1 on:grass",
  gray_catbird:
    "thrush #77808a #8d959c skullcap:black forecrown:black vent:chestnut tail:black,round,1.25 legs:soot bill:black lean:20 on:berries,plum",
  great_crested_flycatcher:
    "flycatcher moss yellow neck:moss breast:#a9aeae throat:#a9aeae ear:taupe crest:bronze,bushy wing:umber,ivory primaries:rust bars:ivory tail:rust bill:sepia,plain,1.05",
  hermit_thrush:
    "thrush #8b7352 ivory flank:ash breast:cream spots:sepia,breast malar:umber ring:ivory primaries:rust tail:rust bill:umber,plain,.85,flesh legs:flesh lean:12 on:bough",
  hooded_warbler:
    "warbler olive yellow head:black neck:black ear:yellow mask:yellow forehead:yellow tailedge:white eye:sepia,1.1 legs:flesh lean:-8",
  horned_lark:
    "lark #b3937a white face:lemon throat:lemon forecrown:black forehead:lemon lore:black sideburn:black band:black crest:black,horn wing:brown,sand tail:sepia tailedge:white bill:slate,fine,.85 legs:black on:sand",
  house_finch:
    "finch taupe ivory streaks:brown head:#cf4440 breast:#d9544a nape:#9c6f5e ear:#9c6f5e rump:red wing:umber,sand bars:sand tail:umber,notch bill:taupe lean:8",
  house_wren:
    "wren #86694c #cdbb9f barring:tan,vent brow:sand ring:buff chequer:sepia tail:brown,round,.85 tailbars:sepia on:post",
  indigo_bunting:
    "finch #2f6fd6 #2f7bd6 head:cobalt lore:navy wing:navy,blue coverts:blue tail:navy,notch,.9 bill:slate,cone,.9,silver legs:soot sing look:-10",
  juniper_titmouse: "tit #9c9b95 #c6c4bc crest:#9c9b95 wing:#83827d bill:slate on:berries,steel",
  lazuli_bunting:
    "finch #3fa3d9 white breast:#dd9450 head:#3fa3d9 lore:black wing:soot,sky bar:white bars:white tail:slate,notch bill:soot,cone,.85 legs:soot lean:12",
  lincolns_sparrow:
    "sparrow #8f7c5a white head:grey breast:buff throat:ivory streaks:sepia,breast crown:brown stripe:grey eyeline:umber moustache:buff ring:buff wing:brown,sand backstreaks:black lean:12 on:bough",
  loggerhead_shrike:
    "jay #9ca6af white mask:black wing:black scapulars:silver flash:white tail:black,round,.9 tailedge:white bill:black,shrike on:wire",
  mountain_bluebird:
    "finch #4ea3ec #a3cff0 belly:pearl wing:#3f8fe0 primaries:cobalt tail:blue,notch,.9 bill:black,fine,.85 legs:black lean:14 on:rock",
  mountain_chickadee:
    "tit grey pearl flank:ash cheek:white cap:black brow:white bib:black wing:slate,silver lean:10 on:pine",
  northern_cardinal:
    "finch #c22f2d red head:red muzzle:black crest:red wing:crimson tail:crimson,round,1.25 bill:#f0653a,gros,.9 legs:flesh lean:6",
  northern_mockingbird:
    "thrush #96999a ivory breast:pearl lore:soot wing:soot,silver bars:white flash:white tail:soot,round,1.4 tailedge:white eye:horn legs:soot lean:14 sing on:berries",
  painted_bunting:
    "finch lime red head:#3a55c8 throat:red ring:red rump:red wing:green primaries:bronze tail:chestnut,notch,.9 bill:grey,cone,.9",
  pine_siskin:
    "finch #9a8664 ivory streaks:umber,body streaks:umber,neck wing:sepia,lemon bars:cream flash:yellow backstreaks:sepia tail:sepia,notch,.8 tailbase:yellow bill:taupe,spike,.65 lean:12 on:pine",
  prothonotary_warbler:
    "warbler olive gold head:#f9bf1c vent:white rump:steel wing:steel tail:slate,square,.85 bill:black,fine,1.25 legs:soot on:bough lean:-6",
  purple_martin:
    "swallow #30306b #2e2c5c wing:black scapulars:violet tail:black,fork,1.15 bill:black,stub lean:-12 on:post",
  pygmy_nuthatch:
    "nuthatch steel cream cheek:white throat:white cap:taupe eyeline:umber wing:slate bill:soot,chisel,.7",
  red_breasted_nuthatch:
    "nuthatch steel cinnamon face:white cheek:white crown:black brow:white eyeline:black wing:#637b96 bill:soot,chisel,.72",
  red_crossbill:
    "finch #b9482f #cf5b3c ear:chestnut vent:ash wing:sepia tail:sepia,notch,.75 bill:soot,cross on:pine lean:6",
  red_eyed_vireo:
    "warbler olive white flank:cream crown:slate brow:white eyeline:soot eye:red bill:slate,plain legs:steel lean:-6",
  red_winged_blackbird:
    "blackbird black black shoulder:red bar:gold tail:black,round,.9 sing look:-8",
  rose_breasted_grosbeak:
    "finch black white head:black neck:black heart:#df3350 rump:white wing:black bars:white flash:white bill:ivory,gros legs:slate",
  ruby_crowned_kinglet:
    "tit #8d9260 #d9d6b4 skullcap:red ring:white wing:soot,lemon bars:white tail:soot,notch,.75 bill:black,fine,.7 legs:sepia on:pine",
  savannah_sparrow:
    "sparrow tan white streaks:umber crown:umber stripe:ivory brow:cream loral:yellow eyeline:umber moustache:ivory malar:umber wing:umber,buff backstreaks:black tail:umber,notch,.8 bill:flesh,cone,.9 on:post",
  says_phoebe:
    "flycatcher #948a7d #b5aa9b belly:#dd9a5f lore:soot wing:taupe,ash tail:black bill:black,fine on:rock lean:18",
  scissor_tailed_flycatcher:
    "flycatcher silver white head:pearl throat:white belly:peach side:#ee7d62 lore:grey wing:soot,silver tail:black,fork,1.8 tailbase:white lean:14 on:wire",
  song_sparrow:
    "sparrow brown ivory head:ash throat:white streaks:chestnut pin:sepia crown:chestnut stripe:ash eyeline:chestnut moustache:ivory malar:sepia wing:chestnut,sand backstreaks:sepia tail:brown,round,1.1 sing look:-16 lean:-6",
  spotted_towhee:
    "sparrow black white flank:rust head:black neck:black band:black vent:buff wing:black wingspots:white tail:black,round,1.2 tailedge:white eye:red bill:black lean:18 on:sand",
  spragues_pipit:
    "lark tan ivory head:buff breast:buff crown:tan streaks:umber,band streaks:umber,mantle wing:umber,cream bars:ivory backstreaks:sepia tailedge:white bill:taupe,fine eye:sepia,1.15 lean:-12",
  stellers_jay:
    "jay #33384a #2f6fc0 head:black neck:black band:#33384a rump:blue loral:sky crest:black wing:cobalt,blue chequer:navy tail:cobalt,round tailbars:navy on:pine",
  tree_swallow:
    "swallow #1d7fa8 white cap:#1d7fa8 lore:black wing:soot shoulder:teal tail:soot,notch on:bough lean:-8",
  tufted_titmouse:
    "tit #8a97a6 white flank:peach loral:ivory lore:ivory forehead:black crest:#8a97a6 wing:slate,grey",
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
  yellow_breasted_chat:
    "thrush moss yellow belly:white cap:#656a5e moustache:white spectacle:white lore:black tail:moss,round,1.25 bill:black,stout,.62 legs:slate lean:8",
  yellow_headed_blackbird:
    "blackbird black black head:gold neck:gold breast:gold lore:black ring:black flash:white bar:white tail:black,round,.9",
  yellow_rumped_warbler:
    "warbler #74849a white streaks:black,breast streaks:black,flank side:yellow rump:yellow mask:black brow:white skullcap:yellow throat:white wing:soot,silver bars:white backstreaks:black legs:black on:berries,silver",
  painted_whitestart:
    "warbler black black belly:red under:red breast:black vent:white crescent:white wing:black coverts:white shoulder:black tail:black,keel,1.1 tailedge:white legs:black lean:8 on:pine",
};

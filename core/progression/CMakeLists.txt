find_package(Boost CONFIG REQUIRED)

retinacast_module(progression
  SOURCES AtrophyMap.cpp Growth.cpp GrowthModel.cpp Placement.cpp PopulationFit.cpp Prognosis.cpp Progression.cpp
          Matches.cpp Scales.cpp Views.cpp
  PUBLIC retinacast_lesions
  PRIVATE Boost::headers)
retinacast_vectorise(retinacast_progression)

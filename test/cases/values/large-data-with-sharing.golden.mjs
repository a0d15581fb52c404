const large_data_with_sharing_mjs$ = {
  scope: ({ rows }) => ({
    anonymous: (0, () => rows[5]),
  }),
};

const tags$ = [];
const item$ = {
  shared: true,
};
const item$2 = [
  {
    id: 0,
    name: "row number 0",
    tags: [],
  },
  {
    id: 1,
    name: "row number 1",
    tags: [],
  },
  {
    id: 2,
    name: "row number 2",
    tags: [],
  },
  {
    id: 3,
    name: "row number 3",
    tags: tags$,
  },
  {
    id: 4,
    name: "row number 4",
    tags: [],
  },
  {
    id: 5,
    name: "row number 5",
    tags: [],
  },
  {
    id: 6,
    name: "row number 6",
    tags: [],
  },
  {
    id: 7,
    name: "row number 7",
    tags: [],
  },
  {
    id: 8,
    name: "row number 8",
    tags: [],
  },
  {
    id: 9,
    name: "row number 9",
    tags: [],
  },
  {
    id: 10,
    name: "row number 10",
    tags: [],
  },
  {
    id: 11,
    name: "row number 11",
    tags: [],
  },
  {
    id: 12,
    name: "row number 12",
    tags: [],
  },
  {
    id: 13,
    name: "row number 13",
    tags: [],
  },
  {
    id: 14,
    name: "row number 14",
    tags: [],
  },
  {
    id: 15,
    name: "row number 15",
    tags: [],
  },
  {
    id: 16,
    name: "row number 16",
    tags: [],
  },
  {
    id: 17,
    name: "row number 17",
    tags: [],
  },
  {
    id: 18,
    name: "row number 18",
    tags: [],
  },
  {
    id: 19,
    name: "row number 19",
    tags: [],
  },
  {
    id: 20,
    name: "row number 20",
    tags: [],
  },
  {
    id: 21,
    name: "row number 21",
    tags: [],
  },
  {
    id: 22,
    name: "row number 22",
    tags: [],
  },
  {
    id: 23,
    name: "row number 23",
    tags: [],
  },
  {
    id: 24,
    name: "row number 24",
    tags: [],
  },
  {
    id: 25,
    name: "row number 25",
    tags: [],
  },
  {
    id: 26,
    name: "row number 26",
    tags: [],
  },
  {
    id: 27,
    name: "row number 27",
    tags: [],
  },
  {
    id: 28,
    name: "row number 28",
    tags: [],
  },
  {
    id: 29,
    name: "row number 29",
    tags: [],
  },
  {
    id: 30,
    name: "row number 30",
    tags: [],
  },
  {
    id: 31,
    name: "row number 31",
    tags: [],
  },
  {
    id: 32,
    name: "row number 32",
    tags: [],
  },
  {
    id: 33,
    name: "row number 33",
    tags: [],
  },
  {
    id: 34,
    name: "row number 34",
    tags: [],
  },
  {
    id: 35,
    name: "row number 35",
    tags: [],
  },
  {
    id: 36,
    name: "row number 36",
    tags: [],
  },
  {
    id: 37,
    name: "row number 37",
    tags: [],
  },
  {
    id: 38,
    name: "row number 38",
    tags: [],
  },
  {
    id: 39,
    name: "row number 39",
    tags: [],
  },
  {
    id: 40,
    name: "row number 40",
    tags: [],
  },
  {
    id: 41,
    name: "row number 41",
    tags: [],
  },
  {
    id: 42,
    name: "row number 42",
    tags: [],
  },
  {
    id: 43,
    name: "row number 43",
    tags: [],
  },
  {
    id: 44,
    name: "row number 44",
    tags: [],
  },
  {
    id: 45,
    name: "row number 45",
    tags: [],
  },
  {
    id: 46,
    name: "row number 46",
    tags: [],
  },
  {
    id: 47,
    name: "row number 47",
    tags: [],
  },
  {
    id: 48,
    name: "row number 48",
    tags: [],
  },
  {
    id: 49,
    name: "row number 49",
    tags: [],
  },
  {
    id: 50,
    name: "row number 50",
    tags: [],
  },
  {
    id: 51,
    name: "row number 51",
    tags: [],
  },
  {
    id: 52,
    name: "row number 52",
    tags: [],
  },
  {
    id: 53,
    name: "row number 53",
    tags: [],
  },
  {
    id: 54,
    name: "row number 54",
    tags: [],
  },
  {
    id: 55,
    name: "row number 55",
    tags: [],
  },
  {
    id: 56,
    name: "row number 56",
    tags: [],
  },
  {
    id: 57,
    name: "row number 57",
    tags: [],
  },
  {
    id: 58,
    name: "row number 58",
    tags: [],
  },
  {
    id: 59,
    name: "row number 59",
    tags: [],
  },
  {
    id: 60,
    name: "row number 60",
    tags: [],
  },
  {
    id: 61,
    name: "row number 61",
    tags: [],
  },
  {
    id: 62,
    name: "row number 62",
    tags: [],
  },
  {
    id: 63,
    name: "row number 63",
    tags: [],
  },
  {
    id: 64,
    name: "row number 64",
    tags: [],
  },
  {
    id: 65,
    name: "row number 65",
    tags: [],
  },
  {
    id: 66,
    name: "row number 66",
    tags: [],
  },
  {
    id: 67,
    name: "row number 67",
    tags: [],
  },
  {
    id: 68,
    name: "row number 68",
    tags: [],
  },
  {
    id: 69,
    name: "row number 69",
    tags: [],
  },
  {
    id: 70,
    name: "row number 70",
    tags: [],
    shared: item$,
    again: tags$,
  },
  {
    id: 71,
    name: "row number 71",
    tags: Object.assign([], { length: 2 }),
  },
  Object.freeze({
    id: 72,
    name: "row number 72",
    tags: [],
  }),
  {
    id: 73,
    name: "row number 73",
    tags: [],
  },
  {
    id: 74,
    name: "row number 74",
    tags: [],
  },
  {
    id: 75,
    name: "row number 75",
    tags: [],
  },
  {
    id: 76,
    name: "row number 76",
    tags: [],
  },
  {
    id: 77,
    name: "row number 77",
    tags: [],
  },
  {
    id: 78,
    name: "row number 78",
    tags: [],
  },
  {
    id: 79,
    name: "row number 79",
    tags: [],
  },
];
export default [
  item$2,
  item$,
  large_data_with_sharing_mjs$.scope({
    rows: item$2,
  }).anonymous,
];

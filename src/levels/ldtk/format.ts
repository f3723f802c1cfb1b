// The parts of LDtk's JSON that are read. What is optional is missing from some versions.

export interface Project extends World {
  defs: { layers: LayerDefinition[]; entities: EntityDefinition[]; tilesets?: TilesetDefinition[] };
  defaultGridSize: number;
  /** Empty unless the project has several, and then it has no `levels` of its own. */
  worlds?: World[];
}

export interface World {
  identifier?: string;
  worldLayout?: string | null;
  levels: LevelData[];
}

export interface LevelData {
  identifier: string;
  iid?: string;
  pxWid: number;
  pxHei: number;
  worldX?: number;
  worldY?: number;
  worldDepth?: number;
  /** Null if they are in a file of their own. */
  layerInstances: Layer[] | null;
  externalRelPath?: string | null;
}

export interface Layer {
  __identifier: string;
  __type: string;
  __cWid: number;
  __cHei: number;
  __gridSize: number;
  __pxTotalOffsetX?: number;
  __pxTotalOffsetY?: number;
  __tilesetDefUid?: number | null;
  pxOffsetX?: number;
  pxOffsetY?: number;
  layerDefUid: number;
  intGridCsv?: number[];
  /** Before 0.8, in place of `intGridCsv`. It counts values from 0. */
  intGrid?: { coordId: number; v: number }[];
  gridTiles?: { px: [number, number]; t?: number; d?: number[] }[];
  entityInstances?: Entity[];
}

export interface Entity {
  __identifier: string;
  __pivot?: [number, number];
  defUid: number;
  iid?: string;
  px: [number, number];
  width?: number;
  height?: number;
  fieldInstances: { __identifier: string; __type: string; __value: unknown }[];
}

export interface LayerDefinition {
  uid: number;
  intGridValues?: { value?: number; identifier: string | null; groupUid?: number }[];
  intGridValuesGroups?: { uid: number; identifier: string | null }[];
}

export interface EntityDefinition {
  uid: number;
  width: number;
  height: number;
  pivotX: number;
  pivotY: number;
}

export interface TilesetDefinition {
  uid: number;
  enumTags?: { enumValueId: string; tileIds: number[] }[];
  customData?: { tileId: number; data: string }[];
}

/** All points within `radius` of a spine that runs `half` each way along y. */
export class Capsule {
  half = 0;
  radius = 0;
}

// Colours one pixel of a field, with premultiplied alpha. One of PLANE, GLOBE, MOLLWEIDE and
// LAMBERT is defined. `spot` is a place on the grid for a plane, and in the projection otherwise.
varying vec2 spot;
uniform highp sampler2D grid;
uniform sampler2D colours;
uniform int dark;
uniform float opacity;
uniform float ratio;

const float PI = 3.14159265359;
const float MISSING = 1e30;

bool present(float value) {
  return abs(value) < 1e12;
}

vec4 cubicWeights(float t) {
  float s = 1.0 - t;
  return 0.5 * vec4(
    -t * s * s, s * (2.0 + 2.0 * t - 3.0 * t * t), t * (2.0 + 2.0 * s - 3.0 * s * s), -s * t * t
  );
}

// Catmull-Rom interpolation at (row, column); beside a gap, linear among the values there are.
float interpolate(highp sampler2D values, vec2 place) {
  vec2 part = fract(place);
  ivec2 texel = ivec2(floor(place.yx)) + ivec2(0, 1);
  mat4 near = mat4(
    texelFetch(values, texel, 0),
    texelFetch(values, texel + ivec2(0, 1), 0),
    texelFetch(values, texel + ivec2(0, 2), 0),
    texelFetch(values, texel + ivec2(0, 3), 0)
  );
  float cubic = dot(near * cubicWeights(part.x), cubicWeights(part.y));
  vec4 corners = vec4(near[1].yz, near[2].yz);
  vec4 shares = vec4((1.0 - part.x) * vec2(1.0 - part.y, part.y), part.x * vec2(1.0 - part.y, part.y));
  shares *= step(corners, vec4(1e12));
  float total = dot(shares, vec4(1.0));
  float linear = total < 0.5 ? MISSING : dot(shares, corners) / total;
  return present(cubic) ? cubic : linear;
}

vec2 lastPlace(highp sampler2D values) {
  return vec2(textureSize(values, 0).yx) - vec2(5.0, 1.0);
}

#ifdef PLANE

float fieldValue(out float cover) {
  vec2 last = lastPlace(grid);
  #ifdef CELLS
    vec2 place = floor(spot + 0.5);
    cover = float(place == clamp(place, vec2(0.0), last));
    return texelFetch(grid, ivec2(clamp(place, vec2(0.0), last).yx) + ivec2(0, 2), 0).y;
  #else
    vec2 place = clamp(spot, vec2(0.0), last);
    cover = float(all(lessThanEqual(abs(place - spot), fwidth(spot))));
    return interpolate(grid, place);
  #endif
}

#else

uniform float pixel;
uniform mat3 toWorld;
uniform vec3 hatch;
uniform highp sampler2D fine;
uniform mat3 toPatch;
uniform float reach;

// The inverses of stages/projections.ts.
vec3 unproject(vec2 at) {
  #if defined(GLOBE)
    return vec3(at, sqrt(max(1.0 - dot(at, at), 0.0)));
  #elif defined(LAMBERT)
    return vec3(at * sqrt(2.0 - dot(at, at)), 1.0 - dot(at, at));
  #else
    float across = sqrt(max(1.0 - at.y * at.y, 1e-12));
    float z = 2.0 * (atan(at.y, across) + at.y * across) / PI;
    float azimuth = PI * at.x / (2.0 * across);
    return vec3(sqrt(max(1.0 - z * z, 0.0)) * vec2(cos(azimuth), sin(azimuth)), z);
  #endif
}

float fieldValue(out float cover) {
  #ifdef MOLLWEIDE
    float outward = length(spot * vec2(0.5, 1.0));
  #else
    float outward = length(spot);
  #endif
  cover = clamp((1.0 - outward) / pixel + 0.5, 0.0, 1.0);
  if (outward > 1.0 + 3.0 * pixel) discard;
  vec3 local = unproject(spot / max(outward, 1.0));
  #ifdef PATCH
    vec3 own = toPatch * local;
    if (own.z > 0.0 && max(abs(own.x), abs(own.y)) < reach) {
      return interpolate(fine, (own.xy / reach + 1.0) * 0.5 * lastPlace(fine));
    }
  #endif
  vec3 world = toWorld * local;
  vec2 count = lastPlace(grid) + 1.0;
  float row = atan(length(world.xy), world.z) / PI * count.x - 0.5;
  float column = fract(atan(world.y, world.x) / (2.0 * PI)) * count.y;
  return interpolate(grid, vec2(row, min(column, count.y - 0.001)));
}

#endif

vec4 over(vec4 below, vec3 colour, float cover) {
  return mix(below, vec4(colour, 1.0), cover);
}

#if CONTOURS > 0

uniform float levels[CONTOURS];
uniform vec4 inks[CONTOURS]; // the fourth entry is 1 for a dashed line
uniform vec3 paper;

// A pixel cannot know how far along its contour it lies, so dashes are measured along whichever of
// four fixed directions is nearest to the contour's own.
float dashes(vec2 slope) {
  vec2 size = abs(slope);
  vec2 along = vec2(-slope.y, slope.x) * sign(slope.x);
  along = size.x > 2.414 * size.y ? vec2(0.0, 1.0)
    : size.y > 2.414 * size.x ? vec2(1.0, 0.0) : sign(along) * 0.7071;
  float phase = abs(fract(dot(gl_FragCoord.xy, along) / (8.0 * ratio)) - 0.5);
  return clamp((0.31 - phase) * 8.0 * ratio + 0.5, 0.0, 1.0);
}

vec4 withContours(vec4 colour, float value) {
  vec2 slope = vec2(dFdx(value), dFdy(value));
  float steepness = length(slope);
  if (!present(value) || !present(steepness) || steepness == 0.0) return colour;
  float dash = dashes(slope);
  for (int i = 0; i < CONTOURS; i++) {
    float away = abs(value - levels[i]) / steepness;
    // A tail that falls steeply towards zero would seem to be near every low level.
    float tail = step(0.0, levels[i]) * step(0.0, value) * step(value, 0.2 * levels[i]);
    float drawn = mix(1.0, dash, inks[i].a) * (1.0 - tail);
    #ifdef COLOURED
      colour = over(colour, paper, 0.4 * drawn * clamp(1.5 * ratio + 0.5 - away, 0.0, 1.0));
    #endif
    colour = over(colour, inks[i].rgb, 0.88 * drawn * clamp(0.58 * ratio + 0.5 - away, 0.0, 1.0));
  }
  return colour;
}

#endif

void main() {
  float cover;
  float value = fieldValue(cover);
  vec4 colour = vec4(0.0);
  #ifdef COLOURED
    if (present(value)) {
      vec4 chosen = texelFetch(colours, ivec2(clamp(value * 256.0, 0.0, 255.0), dark), 0);
      colour = over(colour, chosen.rgb, chosen.a * opacity);
    } else {
      #ifndef PLANE
        float stripe = abs(fract((gl_FragCoord.x - gl_FragCoord.y) / (7.0 * ratio)) - 0.5);
        colour = over(colour, hatch, 0.1 + 0.16 * step(stripe, 0.1));
      #endif
    }
  #endif
  #if CONTOURS > 0
    colour = withContours(colour, value);
  #endif
  gl_FragColor = colour * cover;
}

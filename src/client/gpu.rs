//! Shows a canvas: the world through the bloom, then the interface over it.

use crate::client::art::{ATLAS_SIDE, Canvas, GROUND, Quad};
use macroquad::prelude::{
    Camera2D, Color, DrawTextureParams, Image, Material, MaterialParams, Mesh, PipelineParams,
    RenderTarget, ShaderSource, Texture2D, UniformDesc, UniformType, Vec2, Vec4, Vertex, WHITE,
    clear_background, draw_mesh, draw_texture_ex, gl_use_material, load_material, render_target,
    set_camera, vec2, vec3,
};

use crate::store::Settings;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};

/// As many as 16-bit indices can name.
pub const QUADS_A_CALL: usize = 16_000;
/// The bloom is blurred at this fraction of the window's size.
const BLOOM_SHRINK: u32 = 4;

pub struct Gpu {
    atlas: Texture2D,
    sprite: Material,
    blur: Material,
    /// The world at full size, and the two passes of its blur.
    targets: Option<[RenderTarget; 3]>,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
}

impl Gpu {
    pub fn new() -> Result<Gpu, String> {
        let material = |fragment, params| {
            let source = ShaderSource::Glsl {
                vertex: include_str!("../../assets/shaders/quad.vert"),
                fragment,
            };
            load_material(source, params)
                .map_err(|error| format!("the graphics driver refused a shader: {error}"))
        };
        let blend = Some(BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        ));
        let pipeline_params = PipelineParams {
            color_blend: blend,
            ..Default::default()
        };
        let uniforms = vec![
            UniformDesc::new("Step", UniformType::Float2),
            UniformDesc::new("Floor", UniformType::Float1),
        ];
        Ok(Gpu {
            atlas: Texture2D::from_rgba8(
                ATLAS_SIDE as u16,
                ATLAS_SIDE as u16,
                &vec![0; ATLAS_SIDE * ATLAS_SIDE * 4],
            ),
            sprite: material(
                include_str!("../../assets/shaders/sprite.frag"),
                MaterialParams {
                    pipeline_params,
                    ..Default::default()
                },
            )?,
            blur: material(
                include_str!("../../assets/shaders/blur.frag"),
                MaterialParams {
                    uniforms,
                    ..Default::default()
                },
            )?,
            targets: None,
            vertices: Vec::new(),
            indices: (0..QUADS_A_CALL as u16)
                .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
                .collect(),
        })
    }

    pub fn show(&mut self, canvas: &mut Canvas, settings: &Settings) {
        for patch in canvas.atlas.patches.drain(..) {
            let [x, y, w, h] = patch.place.map(|value| value as i32);
            self.atlas.update_part(
                &Image {
                    bytes: patch.pixels.into_flattened(),
                    width: w as u16,
                    height: h as u16,
                },
                x,
                y,
                w,
                h,
            );
        }
        let size = vec2(canvas.size.x, canvas.size.y).max(Vec2::splat(BLOOM_SHRINK as f32));
        let (world, interface) = canvas.quads.split_at(canvas.world_quads);
        let targets = (settings.bloom > 0).then(|| self.targets_for(size));
        aim_at(targets.as_ref().map(|targets| &targets[0]), size);
        clear_background(Color::from(GROUND.0));
        self.draw(world, settings);
        if let Some([scene, across, down]) = &targets {
            gl_use_material(&self.blur);
            for (from, to, step, floor) in [
                (scene, across, vec2(1.0, 0.0), 0.3f32),
                (across, down, vec2(0.0, 1.0), 0.0),
            ] {
                aim_at(Some(to), size);
                self.blur
                    .set_uniform("Step", step * (size.y / 180.0) / size);
                self.blur.set_uniform("Floor", floor);
                cover(from, size, WHITE);
            }
            aim_at(None, size);
            gl_use_material(&self.sprite);
            let light = settings.bloom.min(100) as f32 / 100.0;
            cover(scene, size, WHITE);
            cover(down, size, Color::new(light, light, light, 0.0));
        }
        self.draw(interface, settings);
    }

    fn targets_for(&mut self, size: Vec2) -> [RenderTarget; 3] {
        self.targets
            .take_if(|targets| targets[0].texture.size() != size);
        self.targets
            .get_or_insert_with(|| {
                [1, BLOOM_SHRINK, BLOOM_SHRINK]
                    .map(|by| render_target(size.x as u32 / by, size.y as u32 / by))
            })
            .clone()
    }

    fn draw(&mut self, quads: &[Quad], settings: &Settings) {
        gl_use_material(&self.sprite);
        for batch in quads.chunks(QUADS_A_CALL) {
            self.vertices.clear();
            for &Quad {
                corners,
                region: [left, top, right, bottom],
                ink,
            } in batch
            {
                let color = ink.to_bytes(settings.palette);
                let uvs = [
                    vec2(left, top),
                    vec2(right, top),
                    vec2(right, bottom),
                    vec2(left, bottom),
                ];
                self.vertices.extend((0..4).map(|n| Vertex {
                    position: vec3(corners[n].x, corners[n].y, 0.0),
                    uv: uvs[n],
                    color,
                    normal: Vec4::ZERO,
                }));
            }
            let vertices = std::mem::take(&mut self.vertices);
            let indices = self.indices[..batch.len() * 6].to_vec();
            let mesh = Mesh {
                vertices,
                indices,
                texture: Some(self.atlas.clone()),
            };
            draw_mesh(&mesh);
            self.vertices = mesh.vertices;
        }
    }
}

/// Draws in pixels from the top left, to a target or to the window.
fn aim_at(target: Option<&RenderTarget>, size: Vec2) {
    set_camera(&Camera2D {
        target: size / 2.0,
        zoom: 2.0 / size,
        render_target: target.cloned(),
        ..Default::default()
    });
}

fn cover(with: &RenderTarget, size: Vec2, tint: Color) {
    draw_texture_ex(
        &with.texture,
        0.0,
        0.0,
        tint,
        DrawTextureParams {
            dest_size: Some(size),
            ..Default::default()
        },
    );
}
